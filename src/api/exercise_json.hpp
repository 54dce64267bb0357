#pragma once

#include "api/json.hpp"
#include "app/daily_set.hpp"
#include "app/practice.hpp"
#include "app/public_puzzles.hpp"
#include "app/solving.hpp"

namespace takeback::api {

/// Nothing in it tells the answer, the motif, the length of the solution, or whether there is anything to find.
Json exercise_json(const app::OpenExercise& open);
Json try_json(const app::TryResult& result, training::Day today, const text::Catalogue& catalogue);
Json hint_json(const app::HintResult& result);
Json card_json(const library::Card& card, training::Day today);

Json daily_step_json(const app::DailyStep& step);
Json practice_step_json(const app::PracticeStep& step);
Json today_json(const app::Today& today);
Json puzzle_import_json(const app::PuzzleImport& report, const text::Catalogue& catalogue);

}  // namespace takeback::api
