#include "tactics/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include "tactics/traits.hpp"

namespace takeback::tactics {

int difficulty_of(const Line& solution) {
  const Traits traits = traits_of(solution);
  const double sum = 25 + (25 * traits[Trait::length]) + (20 * traits[Trait::first_is_quiet]) +
                     (15 * traits[Trait::sacrifice]) - (15 * traits[Trait::mate]) - (10 * traits[Trait::few_moves]);
  return static_cast<int>(std::lround(std::clamp(sum, 0.0, 100.0)));
}

}  // namespace takeback::tactics
