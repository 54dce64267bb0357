#pragma once

#include <span>
#include <vector>

#include "tactics/line.hpp"
#include "tactics/motif.hpp"

namespace takeback::tactics {

/// The motifs of a line that ends where its gain is in hand, as a puzzle's does. For an engine's line, which runs
/// on, see `find_tactic`. Each motif is given once, where it counts most.
///
/// The headline comes first: a mate, then a double or discovered check, then what wins the most soonest.
std::vector<Finding> find_motifs(const Line& line);

std::vector<Motif> motifs_of(std::span<const Finding> findings);

}  // namespace takeback::tactics
