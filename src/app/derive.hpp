#pragma once

#include <cstdint>

#include "app/startup.hpp"
#include "library/analysis.hpp"
#include "library/derivation.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

// Keeps what is derived from a game in step with the game, its most thorough analysis and the program.
namespace takeback::app {

/// For a game that has just been changed in this transaction.
void derive(store::Writer& writer, library::GameId id, const game::Game& game,
            const library::Pipeline& pipeline = library::current_pipeline());

enum class IfPresent : std::uint8_t { replace, keep };

/// Stores the analysis of `analysed` and all that follows from it, in one transaction. False, and nothing is stored, if
/// the game has been removed or has other moves than when it was read, or if an analysis of that profile is kept.
bool record_analysis(store::Database& database, library::GameId id, const game::Game& analysed,
                     const library::Analysis& analysis, IfPresent if_present = IfPresent::replace);

/// Derives the games that another pipeline derived, or none did, and returns how many. It needs no engine.
/// A stop throws, and the next call goes on from the last batch that was stored.
int backfill(store::Database& database, const Startup& startup = {},
             const library::Pipeline& pipeline = library::current_pipeline());

}  // namespace takeback::app
