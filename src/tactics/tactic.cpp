#include "tactics/tactic.hpp"

#include <utility>

#include "tactics/motifs.hpp"

namespace takeback::tactics {

std::optional<Tactic> find_tactic(const Line& engine_line) {
  auto gain = find_gain(engine_line);
  if (!gain) {
    return std::nullopt;
  }
  auto findings = find_motifs(gain->settled.first(gain->plies));
  return Tactic{.gain = std::move(*gain), .findings = std::move(findings)};
}

}  // namespace takeback::tactics
