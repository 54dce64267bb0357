#pragma once

#include "api/json.hpp"
#include "app/endgame_coach.hpp"

namespace takeback::api {

Json endgame_skill_json(const app::EndgameSkill& skill, const engine::Tablebases& tablebases);
Json endgame_position_json(const app::EndgamePosition& position, const text::Catalogue& catalogue);
Json endgame_game_json(const app::EndgameGame& game);
Json endgame_exercise_json(const app::EndgameReport& report, const text::Catalogue& catalogue);

Json endgame_verdict_json(const endgames::Verdict& verdict, chess::Color mover);
Json endgame_facts_json(const app::EndgameFacts& facts);

}  // namespace takeback::api
