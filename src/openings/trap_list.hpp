#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "chess/hash.hpp"
#include "openings/mate_pattern.hpp"
#include "openings/trap.hpp"

namespace takeback::openings {

struct SetTrap {
  const Trap* trap = nullptr;
  const Snare* snare = nullptr;
};

/// Traps, by id and by position.
class TrapList {
public:
  struct Pattern {
    const Trap* trap = nullptr;
    MatePattern mate;
  };
  using Patterns = std::span<const Pattern>;

  /// Reads the format of data/traps.txt. The text must outlive the list. Throws std::invalid_argument on a bad row.
  explicit TrapList(std::string_view text);
  TrapList(const TrapList&) = delete;
  TrapList& operator=(const TrapList&) = delete;
  ~TrapList() = default;

  [[nodiscard]] std::span<const Trap> traps() const { return traps_; }
  /// Null if there is none.
  [[nodiscard]] const Trap* find(std::string_view id) const;
  /// A position belongs to one trap at most.
  [[nodiscard]] std::optional<SetTrap> set_in(chess::PositionKey position) const;
  /// Of the traps that count anywhere.
  [[nodiscard]] Patterns patterns() const { return patterns_; }

private:
  struct Place {
    std::size_t trap = 0;
    std::size_t snare = 0;
  };

  std::vector<Trap> traps_;
  std::unordered_map<chess::PositionKey, Place> places_;
  std::vector<Pattern> patterns_;
};

/// The list that ships with the program. It is read on first use, by any thread.
const TrapList& known_traps();

/// Differs whenever data/traps.txt does, so that stored encounters are derived again.
int known_traps_version();

/// data/traps.txt, which the build puts inside the program.
std::string_view traps_text();

}  // namespace takeback::openings
