#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/report.hpp"

// The report cut into pieces that each answer a question by themselves.
namespace takeback::report {

/// What a question may be about. Each language lists its words for them.
enum class Cue : std::uint8_t {
  weakness,
  advice,
  strength,
  results,
  time,
  blunders,
  accuracy,
  rating,
  tactics,
  phases,
  opening,
  middlegame,
  endgame,
  clock,
  haste,
  conversion,
  resilience,
  trend,
  training,
  tilt,
  hours,
  weekdays,
  speeds,
  colours,
  white,
  black,
  traps,
  repetition,
  book,
  positions,
  hanging,
  mates,
  threats,
  captures,
  guards,
  strategy,
};
constexpr auto enum_names(Cue /*tag*/) {
  return base::names("weakness", "advice", "strength", "results", "time", "blunders", "accuracy", "rating", "tactics",
                     "phases", "opening", "middlegame", "endgame", "clock", "haste", "conversion", "resilience",
                     "trend", "training", "tilt", "hours", "weekdays", "speeds", "colours", "white", "black", "traps",
                     "repetition", "book", "positions", "hanging", "mates", "threats", "captures", "guards",
                     "strategy");
}

/// Its words, such as "best" or "time", turn up in questions about anything.
constexpr bool is_vague(Cue cue) { return cue <= Cue::time; }

/// The thing that a finding is about, by which a question may call for it.
struct Named {
  Sentence name;
  bool is_proper = false;     ///< An opening or a trap, whose first word may be enough.
  std::optional<Cue> with{};  ///< Without this cue the name means something else, as "rook" does without "endgame".
};

struct Finding {
  /// It only says how much more it needs.
  [[nodiscard]] bool lacks_figures() const;

  std::string id;
  Topic topic{};  ///< The card that shows it.
  Sentence title;
  std::vector<Sentence> sentences{};
  bool leans_on_title = true;   ///< The sentences do not say themselves what they are about.
  std::vector<Cue> cues{};      ///< Any of them calls for it.
  std::vector<Cue> leanings{};  ///< These only speak for it once something else has called for it.
  std::optional<Named> named{};
  std::string figure{};  ///< The id of the games behind it, if there are some to show.
};

/// Of two that fit a question equally, the earlier is the better answer.
std::vector<Finding> findings_of(const Report& report);

}  // namespace takeback::report
