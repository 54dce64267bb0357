#include "store/puzzles.hpp"

#include "store/query.hpp"

namespace takeback::store {

std::vector<library::QueuedPuzzle> puzzle_queue(const Reader& reader, library::PlayerId player) {
  Query row(reader, R"(
      SELECT game, ply, coalesce(max(correct), FALSE) AS solved
      FROM puzzles
      JOIN owned_games ON owned_games.id = game
      LEFT JOIN attempts USING (game, ply)
      WHERE iif(color = 'white', white_player, black_player) = ?
      GROUP BY game, ply
      ORDER BY solved, max(attempts.id) NULLS FIRST, merit DESC, played_at DESC, game DESC, ply)",
            player);
  std::vector<library::QueuedPuzzle> queue;
  while (row.next()) {
    library::QueuedPuzzle& puzzle = queue.emplace_back();
    row.take(puzzle.id.game, puzzle.id.ply, puzzle.solved);
  }
  return queue;
}

void save_attempt(Writer& writer, const library::Attempt& attempt) {
  execute(writer,
          "INSERT OR IGNORE INTO attempts (game, ply, request_id, move, answer, correct, at) "
          "SELECT id, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
          attempt.puzzle.ply, attempt.request_id, attempt.move, attempt.answer,
          attempt.answer && training::is_correct(*attempt.answer), attempt.at, attempt.puzzle.game);
}

std::vector<library::Attempt> attempts_at(const Reader& reader, library::PuzzleId puzzle) {
  Query row(reader, "SELECT request_id, move, answer, at FROM attempts WHERE game = ? AND ply = ? ORDER BY id",
            puzzle.game, puzzle.ply);
  std::vector<library::Attempt> attempts;
  while (row.next()) {
    library::Attempt& attempt = attempts.emplace_back(library::Attempt{.puzzle = puzzle});
    row.take(attempt.request_id, attempt.move, attempt.answer, attempt.at);
  }
  return attempts;
}

}  // namespace takeback::store
