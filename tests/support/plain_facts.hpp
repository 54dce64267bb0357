#pragma once

#include "facts/facts.hpp"

namespace takeback::test {

/// Facts that break no rule, made without an engine: each position is level, and its best move is the one played.
inline facts::GameFacts plain_facts(const chess::History& history) {
  facts::GameFacts facts{.nodes = 1'000};
  for (std::size_t index = 0; index <= history.plies(); ++index) {
    facts::Line line{.score = chess::Score::draw()};
    if (const auto score = facts::score_by_rules(history, index)) {
      line.score = *score;
    } else if (index == history.plies()) {
      line.moves = {*history.current().legal_moves().begin()};
    } else {
      line.moves = {history.moves()[index]};
      if (history.position(index + 1).is_checkmate()) {
        line.score = {history.position(index).turn(), chess::RelativeScore::mating_in(1)};
      }
    }
    facts.positions.push_back({.lines = {line}, .depth = 8});
  }
  return facts;
}

}  // namespace takeback::test
