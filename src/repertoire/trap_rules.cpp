#include "repertoire/trap_rules.hpp"

#include <algorithm>

#include "openings/book.hpp"
#include "review/win_chances.hpp"

namespace takeback::repertoire {

bool is_sound_defence(review::MoveScores scores, const chess::Position& reached) {
  const double loss = review::loss(scores.best, scores.played);
  return loss <= trap_loss || (loss <= review::standard::book_loss &&
                               review::win_chances(scores.played) >= level_chances && openings::is_book(reached));
}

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
