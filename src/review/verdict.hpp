#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "facts/facts.hpp"
#include "review/grade.hpp"
#include "review/win_chances.hpp"

namespace takeback::review {

/// The judgement on one move. Chances and loss are the mover's.
struct Verdict {
  [[nodiscard]] double win_before() const { return win_chances(scores.best); }
  [[nodiscard]] double win_after() const { return win_chances(scores.played); }
  [[nodiscard]] double loss() const { return review::loss(scores.best, scores.played); }

  bool operator==(const Verdict&) const = default;

  Label label;
  MoveScores scores;
  std::optional<double> accuracy;  ///< None for a move that is not graded.
  bool missed_mate = false;
};

enum class Book : std::uint8_t { consult, ignore };

/// The score of position `index` as the scheme reads the facts, unless they have a gap there.
std::optional<chess::Score> score_at(const chess::History& history, const facts::GameFacts& facts, std::size_t index,
                                     Scheme scheme);

/// Judges move `index`. There is no verdict where a score is unknown, or where the rules had already drawn the game.
std::optional<Verdict> judge(const chess::History& history, const facts::GameFacts& facts, std::size_t index,
                             Scheme scheme, Book book);

}  // namespace takeback::review
