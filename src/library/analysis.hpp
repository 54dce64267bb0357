#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/profile.hpp"
#include "facts/facts.hpp"

namespace takeback::library {

/// What stands behind a game's engine facts.
struct Provenance {
  /// A first pass, which a deeper one will replace.
  [[nodiscard]] bool is_provisional() const { return profile == analysis::Profile::quick; }

  bool operator==(const Provenance&) const = default;

  analysis::Profile profile{};
  int profile_version = 0;
  std::optional<std::string> engine;  ///< None for imported evaluations.
  std::uint64_t nodes = 0;
};

/// A game keeps one for each profile, and shows the deepest.
struct Analysis {
  bool operator==(const Analysis&) const = default;

  Provenance provenance;
  facts::GameFacts facts;
};

}  // namespace takeback::library
