#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "chess/history.hpp"
#include "facts/facts.hpp"

// The same problem with another look, so that the pattern is learned and not the picture.
// Each view is its own inverse.
namespace takeback::training {

enum class View : std::uint8_t {
  plain,
  flipped,   ///< The colours are exchanged, and the ranks reversed.
  mirrored,  ///< The files are reversed.
};

constexpr auto enum_names(View /*tag*/) { return base::names("plain", "flipped", "mirrored"); }

/// Castling is not symmetric, so a position that allows it has no mirror image.
bool can_be_seen_as(View view, const chess::Position& position);

/// Plain the first time, and then flipped and mirrored by turns.
View view_for(int earlier_reviews, const chess::Position& position);

chess::Move seen_as(View view, chess::Move move);
facts::Line seen_as(View view, const facts::Line& line);
/// These two require that the position, or the start, can be seen so.
chess::Position seen_as(View view, const chess::Position& position);
chess::History seen_as(View view, const chess::History& history);

}  // namespace takeback::training
