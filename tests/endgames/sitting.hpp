#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "endgames/exercise.hpp"
#include "engine/pool.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"

namespace takeback::test {

/// The position, and the same with the colours reversed.
inline std::array<chess::Position, 2> with_either_colour(std::string_view fen) {
  const chess::Position given = position(fen);
  chess::Setup reversed{.turn = opposite(given.turn()), .halfmove_clock = given.halfmove_clock()};
  for (const chess::Square square : given.board().occupied()) {
    const chess::Piece piece = given.board().piece_at(square).value();
    reversed.board.put({square.file(), relative_rank(chess::Color::black, square.rank())},
                       {opposite(piece.color), piece.role});
  }
  return {given, chess::Position::from_setup(reversed, given.variant()).value()};
}

/// A judge with the real engine, on one thread so that it repeats itself.
class Sitting : public testing::Test {
protected:
  void with_judge(const std::function<void(endgames::Judge&)>& job) {
    pool_.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
      endgames::Judge judge(searcher, solver, 0);
      job(judge);
    });
  }

  static endgames::Exercise exercise_of(endgames::Goal goal, std::string_view fen, std::string_view moves = "") {
    return {.goal = goal, .history = history(moves, position(fen))};
  }

  void play(endgames::Exercise& exercise, std::string_view san) {
    with_judge([&](auto& judge) { endgames::play(exercise, move(exercise.history.current(), san), judge); });
  }

  /// With the judge's own moves.
  void play_out(endgames::Exercise& exercise) {
    with_judge([&](endgames::Judge& judge) {
      while (!exercise.finish) {
        const auto moves = endgames::legal_moves_of(exercise.history);
        endgames::play(exercise, judge.best_of(exercise.history, moves, endgames::Effort::glance).line.front(), judge);
      }
    });
  }

  endgames::Solver solver;

private:
  engine::Pool pool_{{.engine = engine_setting()}};
};

}  // namespace takeback::test
