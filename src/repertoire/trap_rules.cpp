#include "repertoire/trap_rules.hpp"

#include <algorithm>

namespace takeback::repertoire {

std::optional<bool> keeps_gain(Stakes stakes, double chances) {
  const double given_back = stakes.after_fall - chances;
  if (given_back <= std::max(review::standard::excellent_loss, stakes.gain() * kept_gain_tolerance)) {
    return true;
  }
  if (given_back > std::max(review::standard::good_loss, stakes.gain() * missed_gain_share)) {
    return false;
  }
  return std::nullopt;
}

}  // namespace takeback::repertoire
