#pragma once

#include <optional>
#include <vector>

#include "report/card.hpp"
#include "report/study.hpp"

namespace takeback::report {

/// What keeps costing the player points.
struct Leak {
  bool operator==(const Leak&) const = default;

  Drain drain{};
  Figure points;
  Figure rate;
  Figure opponents_rate;
  bool is_personal = false;  ///< The rate is above the opponents', by an interval that excludes zero.
  bool is_hasty = false;     ///< Most of its errors were fast moves.
  std::vector<Sentence> description;
  std::optional<Sentence> comparison;
  std::vector<Sentence> advice;
  std::optional<Spot> example;
  Drill drill;
};

struct Leaks {
  std::vector<Leak> leaks;  ///< The costliest first.
  std::optional<Leak> own;  ///< The costliest personal one, even if it is not among those.
  Card card;                ///< With every drain, shown as a leak or not.
};

Leaks find_leaks(const Study& study);

}  // namespace takeback::report
