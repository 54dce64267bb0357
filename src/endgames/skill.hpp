#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "endgames/family.hpp"

// The chance, out of 100, of getting an ending of a family right, and which family to work on.
namespace takeback::endgames {

inline constexpr int game_weight = 2;
inline constexpr int attempt_weight = 1;
/// With less evidence, or a wider range, there is no number.
inline constexpr int least_weight = 4;
inline constexpr double widest_range = 45;
/// The share of the posterior that the range holds.
inline constexpr double range_share = 0.8;
inline constexpr int default_aim = 70;
/// Added to a family's claim to be the focus, for each position not yet mastered, and in all.
inline constexpr double bonus_per_position = 0.5;
inline constexpr double greatest_bonus = 5;
/// A position is mastered once solved on so many different days.
inline constexpr int mastery_days = 2;

struct Evidence {
  [[nodiscard]] int passed() const { return (game_weight * games_held) + (attempt_weight * attempts_solved); }
  [[nodiscard]] int weight() const { return (game_weight * games) + (attempt_weight * attempts); }

  int games = 0;  ///< Entered winning or level.
  int games_held = 0;
  int attempts = 0;
  int attempts_solved = 0;
};

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// The mean and the central range of the posterior, from a uniform prior.
std::optional<Estimate> estimate_of(const Evidence& evidence);

/// After so many more attempts there is a number, however they end.
int attempts_needed(const Evidence& evidence);

struct FamilyRecord {
  [[nodiscard]] double bonus() const;

  Family family = Family::pawn;
  Evidence evidence{};
  int unmastered = 0;
};

enum class FocusReason : std::uint8_t { greatest_need, most_spoiled, first_step };

constexpr auto enum_names(FocusReason /*tag*/) { return base::names("greatest_need", "most_spoiled", "first_step"); }

struct Focus {
  bool operator==(const Focus&) const = default;

  Family family = Family::pawn;
  FocusReason reason = FocusReason::first_step;
};

/// Of equals, the first.
Focus focus_of(std::span<const FamilyRecord> records, int aim);

}  // namespace takeback::endgames
