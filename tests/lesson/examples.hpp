#pragma once

#include "lesson/findings.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

// Lessons with their engine facts written out.
namespace takeback::lesson {

struct Example {
  Lesson lesson;
  Findings findings;
};

inline Criticism criticised(std::string_view moves, const test::Known& before, const test::Known& after) {
  const test::AnalysedGame game = test::analysed(test::normal_start, moves, {before, after});
  return criticism_of(game.history, game.facts).value();
}

/// Black's 5... h6 loses the queen to a discovered attack.
inline Example tennison_trap() {
  const std::string line = "e4 d5 Nf3 dxe4 Ng5 Nf6 d3 exd3 Bxd3";
  const chess::History lead_up = test::history(line);
  const chess::Move error = test::move(lead_up.current(), "h6");
  return {.lesson = {.lead_up = lead_up,
                     .move = error,
                     .reached = 22,
                     .times = 9,
                     .results = {.wins = 2, .draws = 1, .losses = 6},
                     .choices = {{test::move(lead_up.current(), "e5"), 13}, {error, 9}},
                     .replies = {{test::move(lead_up.current().after(error), "Nxf7"), 7}}},
          .findings = {.error = criticised(line + " h6", {test::cp(120), "Nc6 O-O Bg4 f3 Bh5 Qe2"},
                                           {test::cp(-300), "Nxf7 Kxf7 Bg6+ Kxg6 Qxd8 Nc6 Qd1 e5"}),
                       .same_blow = criticised(line + " Nc6 Nxf7", {test::cp(-120), "O-O Bg4 f3 Bh5"},
                                               {test::cp(-550), "Kxf7 O-O e5 Nc3 Bd6"})}};
}

/// White's 2. g4 allows mate at once.
inline Example fools_mate() {
  const chess::History lead_up = test::history("f3 e5");
  const chess::Move error = test::move(lead_up.current(), "g4");
  return {
      .lesson = {.lead_up = lead_up, .move = error, .reached = 1, .times = 1, .choices = {{error, 1}}},
      .findings = {.error = criticised("f3 e5 g4", {test::cp(-70), "Nc3 d5 e4 d4 Nce2 c5"}, {test::mated(1), "Qh4#"})}};
}

}  // namespace takeback::lesson
