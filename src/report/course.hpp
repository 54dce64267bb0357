#pragma once

#include <optional>

#include "report/history.hpp"

// What became of a lead or a deficit, by the evaluation after each of one side's own moves.
namespace takeback::report {

/// The ply of the side's latest move to cross under `slipped_centipawns`, if it had been ahead and never was again.
std::optional<int> slip_ply(const SideDigest& side);

/// Each passes over a game that is unfinished, or never came to it.
void observe_conversion(Tally& tally, const PlayedGame& game, Who who = Who::player);
void observe_firm_conversion(Tally& tally, const PlayedGame& game, Who who);
void observe_resilience(Tally& tally, const PlayedGame& game, Who who = Who::player);
void observe_slip(Tally& tally, const PlayedGame& game, Who who);

/// An opponent's move offers a win if it takes the side from less than ahead to far ahead.
void observe_given_back(Tally& tally, const PlayedGame& game, Who who);

}  // namespace takeback::report
