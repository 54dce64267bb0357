#include "api/puzzle_json.hpp"

#include "api/chess_json.hpp"
#include "api/explanation_json.hpp"
#include "chess/fen.hpp"
#include "chess/uci.hpp"

namespace takeback::api {
namespace {

Json last_move_json(const chess::History& history) {
  return history.plies() == 0 ? Json() : move_json(history.position(history.plies() - 1), history.moves().back());
}

Json chances_json(chess::RelativeScore score) { return rounded(review::win_chances(score)); }

}  // namespace

Json puzzle_json(const app::GamePuzzle& puzzle) {
  const training::Puzzle& error = puzzle.puzzle;
  Json json;
  json["id"] = value(puzzle.id);
  json["game"] = value(puzzle.id.game);
  json["ply"] = puzzle.id.ply;
  json["fen"] = chess::to_fen(puzzle.position());
  json["variant"] = value(puzzle.position().variant());
  json["color"] = value(error.solver);
  json["last_move"] = last_move_json(puzzle.lead_up);
  json["played"] = move_json(puzzle.position(), error.played);
  json["label"] = value(error.label);
  json["win_before"] = chances_json(error.scores.best);
  json["win_after"] = chances_json(error.scores.played);
  json["opponent"] = text_or_null(puzzle.header.players[opposite(error.solver)].name);
  json["date"] = puzzle.header.date ? value(puzzle.header.date->iso_day()) : Json();
  json["spent"] = seconds_json(puzzle.spent);
  json["difficulty"] = error.difficulty;
  return json;
}

Json solved_puzzle_json(const app::GamePuzzle& puzzle) {
  Json json = puzzle_json(puzzle);
  json["solution"] = array_of(puzzle.puzzle.solution,
                              [&](chess::Move move) { return chess::to_uci(move, puzzle.position().variant()); });
  json["motifs"] = motifs_json(puzzle.puzzle.motifs);
  return json;
}

Json next_puzzle_json(const app::NextPuzzle& next) {
  return {{"puzzle", next.puzzle ? puzzle_json(*next.puzzle) : Json()}, {"open", next.open}, {"solved", next.solved}};
}

Json attempt_json(const app::AttemptResult& result, const text::Catalogue& catalogue) {
  const chess::Position& position = result.puzzle.position();
  const training::Puzzle& puzzle = result.puzzle.puzzle;
  const auto& tried = result.tried;
  Json json;
  json["verdict"] = tried ? value(tried->answer) : Json("revealed");
  json["move"] = tried ? line_json(position, {&tried->move, 1}).front() : Json();
  json["win_best"] = chances_json(tried ? tried->scores.best : puzzle.scores.best);
  json["win_move"] = tried ? chances_json(tried->scores.played) : Json();
  json["reply_line"] = tried ? line_json(position.after(tried->move), tried->refutation) : Json::array();
  json["solution"] = result.shows_solution() ? line_json(position, puzzle.solution) : Json();
  json["motifs"] = result.shows_solution() ? motifs_json(puzzle.motifs) : Json::array();
  json["explanations"] = explanations_json(position, tried ? tried->why_bad : std::nullopt, result.why_best, catalogue);
  return json;
}

}  // namespace takeback::api
