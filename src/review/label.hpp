#pragma once

#include <cstdint>

#include "base/enum_names.hpp"

namespace takeback::review {

enum class Label : std::uint8_t {
  book,
  forced,
  brilliant,
  great,
  best,
  excellent,
  good,
  inaccuracy,
  mistake,
  missed_win,
  blunder,
};

constexpr auto enum_names(Label /*tag*/) {
  return base::names("book", "forced", "brilliant", "great", "best", "excellent", "good", "inaccuracy", "mistake",
                     "missed_win", "blunder");
}

constexpr bool is_error(Label label) {
  return label == Label::mistake || label == Label::missed_win || label == Label::blunder;
}

/// Moves that are not graded count in no accuracy and no error rate.
constexpr bool is_graded(Label label) { return label != Label::book && label != Label::forced; }

/// A set of rules that turns engine facts into labels.
enum class Scheme : std::uint8_t { standard, wpl, pawns, lichess };

constexpr auto enum_names(Scheme /*tag*/) { return base::names("standard", "wpl", "pawns", "lichess"); }

}  // namespace takeback::review
