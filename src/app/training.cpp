#include "app/training.hpp"

#include <algorithm>

#include "analysis/profile.hpp"
#include "app/games.hpp"
#include "app/players.hpp"
#include "app/schedule.hpp"
#include "base/error.hpp"
#include "chess/uci.hpp"
#include "explain/explain.hpp"
#include "game/time_spent.hpp"
#include "review/review.hpp"
#include "store/analyses.hpp"
#include "store/players.hpp"
#include "store/puzzles.hpp"
#include "training/selection.hpp"

namespace takeback::app {
namespace {

using library::PuzzleId;
using library::QueuedPuzzle;

struct AnalysedPuzzle {
  /// On the move of the game.
  [[nodiscard]] explain::Commentary commentary() const {
    chess::History history = puzzle.lead_up;
    history.play(puzzle.puzzle.played);
    return explain::criticise(history, facts, puzzle.puzzle.index);
  }

  GamePuzzle puzzle;
  facts::GameFacts facts;  ///< Of its game.
};

AnalysedPuzzle load_puzzle(const store::Reader& reader, PuzzleId id) {
  const game::Game game = require_game(reader, id.game);
  auto analysis = store::load_best_analysis(reader, id.game);
  if (analysis && id.ply >= 1 && id.ply <= std::ssize(game.plies)) {
    const auto index = static_cast<std::size_t>(id.ply - 1);
    const chess::History history = game.history();
    if (auto puzzle = training::puzzle_at(history, analysis->facts, index)) {
      return {.puzzle = {.id = id,
                         .puzzle = std::move(*puzzle),
                         .header = game.header,
                         .lead_up = history.first(index),
                         .spent = game::time_spent(game)[index]},
              .facts = std::move(analysis->facts)};
    }
  }
  throw base::Error(base::ErrorKind::not_found, {"puzzle.unknown", {{"id", library::to_string(id)}}});
}

std::optional<PuzzleId> first_open(std::span<const QueuedPuzzle> open, std::optional<PuzzleId> after) {
  if (open.empty()) {
    return std::nullopt;
  }
  const auto current = std::ranges::find_if(open, [&](const QueuedPuzzle& puzzle) { return puzzle.id == after; });
  const bool has_follower = current != open.end() && std::next(current) != open.end();
  return has_follower ? std::next(current)->id : open.front().id;
}

chess::Move read_answer(const chess::Position& position, const std::string& text) {
  if (const auto move = chess::parse_uci(position, text)) {
    return *move;
  }
  throw base::Error(base::ErrorKind::invalid_input, {"puzzle.illegal_move", {{"move", text}}});
}

JudgedAnswer judge_from_analysis(const AnalysedPuzzle& known, chess::Move move, training::Answer answer) {
  const training::Puzzle& puzzle = known.puzzle.puzzle;
  if (answer == training::Answer::game_move) {
    const auto& replies = known.facts.positions.at(puzzle.index + 1).lines;
    return {.move = move,
            .answer = answer,
            .scores = puzzle.scores,
            .refutation = replies.empty() ? std::vector<chess::Move>() : replies.front().moves,
            .why_bad = known.commentary().why_bad};
  }
  const bool mates = known.puzzle.position().after(move).is_checkmate();
  const chess::RelativeScore worth = mates ? chess::RelativeScore::mating_in(1) : puzzle.scores.best;
  return {.move = move, .answer = answer, .scores = {.best = worth, .played = worth}};
}

JudgedAnswer judge_by_engine(engine::Pool& engines, const GamePuzzle& puzzle, chess::Move move,
                             const std::stop_token& stop) {
  chess::History history = puzzle.lead_up;
  history.play(move);
  facts::GameFacts facts;
  engines.run(engine::Priority::interactive, stop, [&](facts::Searcher& searcher) {
    facts = analysis::analyze_last_move(history, analysis::MoveEffort::answer, searcher);
  });
  const review::ReviewedMove reviewed = review_move(history, facts, puzzle.puzzle.index, review::Scheme::standard);
  const review::MoveScores scores = reviewed.verdict.value().scores;
  const training::Answer answer = training::judge_answer(puzzle.puzzle, scores);
  JudgedAnswer judged{.move = move, .answer = answer, .scores = scores};
  if (!is_correct(answer)) {
    judged.refutation = reviewed.reply_line;
    judged.why_bad = explain::criticise(history, facts, puzzle.puzzle.index).why_bad;
  }
  return judged;
}

void record_attempt(store::Database& database, const AttemptResult& result, const std::string& request_id) {
  library::Attempt attempt{.puzzle = result.puzzle.id,
                           .request_id = request_id,
                           .at = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
  if (result.tried) {
    attempt.move = chess::to_uci(result.tried->move, result.puzzle.position().variant());
    attempt.answer = result.tried->answer;
  }
  store::Writer writer = database.write();
  store::save_attempt(writer, attempt);
  writer.commit();
}

}  // namespace

GamePuzzle get_puzzle(store::Database& database, PuzzleId id) { return load_puzzle(database.read(), id).puzzle; }

std::vector<GamePuzzle> list_puzzles(store::Database& database, library::PlayerId player, std::optional<int> limit) {
  const store::Reader reader = database.read();
  std::vector<GamePuzzle> puzzles;
  for (const QueuedPuzzle& queued : store::puzzle_queue(reader, require_player(reader, player).id)) {
    if (std::ssize(puzzles) == limit) {
      break;
    }
    puzzles.push_back(load_puzzle(reader, queued.id).puzzle);
  }
  return puzzles;
}

NextPuzzle next_puzzle(store::Database& database, std::optional<library::PlayerId> player,
                       std::optional<PuzzleId> after) {
  const store::Reader reader = database.read();
  const auto players = player ? std::vector{require_player(reader, *player)} : store::all_players(reader);
  if (players.empty()) {
    return {};
  }
  std::vector<QueuedPuzzle> open = store::puzzle_queue(reader, players.front().id);
  NextPuzzle next;
  next.solved = static_cast<int>(std::erase_if(open, [](const QueuedPuzzle& puzzle) { return puzzle.solved; }));
  next.open = static_cast<int>(open.size());
  if (const auto id = first_open(open, after)) {
    next.puzzle = load_puzzle(reader, *id).puzzle;
  }
  return next;
}

AttemptResult attempt_puzzle(Application& application, PuzzleId id, const AttemptRequest& request,
                             const std::stop_token& stop) {
  check_request_id(request.id);
  const AnalysedPuzzle known = load_puzzle(application.database().read(), id);
  AttemptResult result{.puzzle = known.puzzle};
  if (request.move) {
    const chess::Move move = read_answer(known.puzzle.position(), *request.move);
    const auto answer = training::known_answer(known.puzzle.puzzle, known.puzzle.position(), move);
    result.tried = answer ? judge_from_analysis(known, move, *answer)
                          : judge_by_engine(application.engines(), known.puzzle, move, stop);
  }
  if (result.shows_solution()) {
    result.why_best = known.commentary().why_best;
  }
  record_attempt(application.database(), result, request.id);
  return result;
}

}  // namespace takeback::app
