#include "tactics/tactic.hpp"

#include <utility>

#include "tactics/motifs.hpp"

namespace takeback::tactics {

namespace {

/// What turns up late in a long line is not why its first move works. How the line ends always counts.
bool is_afterthought(const Finding& found) {
  constexpr std::size_t third_move = 4;
  return found.ply > third_move && !is_mate(found.motif) && found.motif != Motif::promotion;
}

}  // namespace

std::optional<Tactic> find_tactic(const Line& engine_line) {
  auto gain = find_gain(engine_line);
  if (!gain) {
    return std::nullopt;
  }
  auto findings = find_motifs(gain->settled.first(gain->plies));
  std::erase_if(findings, is_afterthought);
  return Tactic{.gain = std::move(*gain), .findings = std::move(findings)};
}

}  // namespace takeback::tactics
