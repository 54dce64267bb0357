#pragma once

#include <stop_token>
#include <string_view>

#include "engine/pool.hpp"
#include "explain/explain.hpp"
#include "review/review.hpp"

namespace takeback::app {

/// Read what someone typed: a FEN in which the game is not over, and a move in SAN or UCI. They throw base::Error.
chess::Position position_in_play(std::string_view fen);
chess::Move legal_move(const chess::Position& position, std::string_view text);

struct ExplainedMove {
  chess::Position position;
  chess::Move move{};
  review::ReviewedMove review;
  explain::Commentary commentary;
};

/// Judges one move, in SAN or UCI, by a deep search that gives the same result each time. The book is not consulted.
/// A position or move that cannot be used is a base::Error.
ExplainedMove explain_move(engine::Pool& engines, std::string_view fen, std::string_view move, review::Scheme scheme,
                           const std::stop_token& stop = {});

}  // namespace takeback::app
