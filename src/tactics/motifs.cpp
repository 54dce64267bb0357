#include "tactics/motifs.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "tactics/detect/detectors.hpp"

namespace takeback::tactics {

namespace {

constexpr std::array detectors{
    detect::mate,          detect::back_rank_mate,    detect::smothered_mate,
    detect::fork,          detect::discovered_attack, detect::double_check,
    detect::pin,           detect::relative_pin,      detect::skewer,
    detect::x_ray_attack,  detect::clearance,         detect::capturing_defender,
    detect::deflection,    detect::interference,      detect::hanging_piece,
    detect::trapped_piece, detect::intermezzo,        detect::attraction,
    detect::sacrifice,     detect::promotion,         detect::advanced_pawn,
};

enum class Billing : std::uint8_t { mate, double_check, discovered_check, winner, description };

Billing billing_of(const Line& line, const Finding& found) {
  if (is_mate(found.motif)) {
    return Billing::mate;
  }
  if (found.motif == Motif::double_check) {
    return Billing::double_check;
  }
  if (found.motif == Motif::discovered_attack && found.targets.contains(line[found.ply].after.king(line.opponent()))) {
    return Billing::discovered_check;
  }
  // These say how a line looks, not how it wins.
  if (found.motif == Motif::sacrifice || found.motif == Motif::advanced_pawn) {
    return Billing::description;
  }
  return Billing::winner;
}

/// The least comes first.
auto precedence(const Line& line, const Finding& found) {
  return std::tuple(billing_of(line, found), -line[found.payoff].gain, found.payoff, found.motif, found.ply);
}

}  // namespace

std::vector<Finding> find_motifs(const Line& line) {
  std::vector<Finding> findings;
  const auto by_precedence = [&](const Finding& found) { return precedence(line, found); };
  for (const auto detector : detectors) {
    std::optional<Finding> best;
    for (std::size_t ply = 0; line.has(ply); ply += 2) {
      if (const auto found = detector(line, ply); found && (!best || by_precedence(*found) < by_precedence(*best))) {
        best = found;
      }
    }
    if (best) {
      findings.push_back(*best);
    }
  }
  std::ranges::sort(findings, {}, by_precedence);
  return findings;
}

std::vector<Motif> motifs_of(std::span<const Finding> findings) {
  std::vector<Motif> motifs(findings.size());
  std::ranges::transform(findings, motifs.begin(), &Finding::motif);
  return motifs;
}

}  // namespace takeback::tactics
