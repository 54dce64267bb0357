#pragma once

#include <cstdint>
#include <span>

#include "report/figure.hpp"

// Whether training has cut the errors that it was aimed at.
namespace takeback::report {

/// A rate of errors before training began, and since.
struct BeforeAndAfter {
  Figure before;
  Figure after;
};

struct KindBefore {
  Figure rate;
  bool trained = false;
};

/// People train what went worst, and what went worst was partly unlucky, so it improves by itself. This is how much of
/// the trained kinds' earlier rate that choice may owe to luck: by Stein's lemma, the sum over all kinds of the
/// standard error times the normal density at the distance to the nearest kind across the choice. It is close to
/// nothing where the trained kinds stood well apart from the rest.
double luck_of_the_choice(std::span<const KindBefore> kinds);

enum class Verdict : std::uint8_t {
  progress,
  general,  ///< The trained kinds fell clearly, but the others as much.
  worse,
  too_early,
  unchanged,  ///< A change worth having would have shown by now.
  thin_past,  ///< However many games follow, those before are too few to tell.
};
constexpr auto enum_names(Verdict /*tag*/) {
  return base::names("progress", "general", "worse", "too_early", "unchanged", "thin_past");
}

struct Assessment {
  Verdict verdict{};
  int more_games = 0;  ///< If it is too early.
};

/// The trained figures must have values.
Assessment assess_training(const BeforeAndAfter& trained, const BeforeAndAfter& untrained, double luck,
                           int games_after);

}  // namespace takeback::report
