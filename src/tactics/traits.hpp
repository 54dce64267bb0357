#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/enum_names.hpp"
#include "tactics/line.hpp"

namespace takeback::tactics {

/// Something measurable about a solution that bears on how hard it is to find.
enum class Trait : std::uint8_t {
  length,  ///< The logarithm of the number of the solver's moves.
  mate,
  material_won,  ///< Short of mate, and up to a queen.
  first_checks,
  first_is_quiet,
  first_recaptures,
  first_is_offer,  ///< The man moved can be won.
  first_retreats,
  later_quiet_moves,
  later_offers,
  last_captures,
  few_moves,         ///< There are three legal moves or fewer.
  other_tries,       ///< The logarithm of one more than the other checks and captures at the first move.
  later_tries,       ///< The same, summed over the later moves.
  tempting_capture,  ///< At a glance another first move wins more.
  defences,          ///< The logarithm of the number of legal replies, summed over the line.
  men_used,          ///< How often the solver turns to another man.
  sacrifice,
  fork_or_skewer,
  pin,
  back_rank_mate,
  promotion,
};

constexpr auto enum_names(Trait /*tag*/) {
  return base::names("length", "mate", "material_won", "first_checks", "first_is_quiet", "first_recaptures",
                     "first_is_offer", "first_retreats", "later_quiet_moves", "later_offers", "last_captures",
                     "few_moves", "other_tries", "later_tries", "tempting_capture", "defences", "men_used", "sacrifice",
                     "fork_or_skewer", "pin", "back_rank_mate", "promotion");
}

/// A number for each trait; 1 or 0 for one that holds or does not.
class Traits {
public:
  double& operator[](Trait trait) { return values_.at(static_cast<std::size_t>(trait)); }
  double operator[](Trait trait) const { return values_.at(static_cast<std::size_t>(trait)); }

private:
  std::array<double, base::all_values<Trait>().size()> values_{};
};

/// The line must have a move.
Traits traits_of(const Line& solution);

}  // namespace takeback::tactics
