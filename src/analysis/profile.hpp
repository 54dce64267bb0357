#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "facts/searcher.hpp"
#include "game/game.hpp"

// A profile says which searches a game gets. docs/analysis.md has the method and its measured quality.
namespace takeback::analysis {

/// From the least thorough to the most.
enum class Profile : std::uint8_t { imported, quick, standard, reference, deep };

constexpr auto enum_names(Profile /*tag*/) { return base::names("imported", "quick", "standard", "reference", "deep"); }

/// Rises whenever the profile would give other facts for the same game and engine.
int version_of(Profile profile);

/// Nodes for each ply of a typical game, for estimates of time.
std::uint64_t typical_nodes(Profile profile);

/// The same game, profile and single-threaded engine always give the same facts. Only `imported` reads the
/// evaluations that came with the game, and it alone makes no search.
facts::GameFacts analyze(const game::Game& game, Profile profile, facts::Searcher& searcher);

/// The `imported` profile, which needs no engine.
facts::GameFacts imported_facts(const game::Game& game);

enum class MoveEffort : std::uint8_t {
  answer,       ///< About a second: someone is waiting to hear whether their move is right.
  explanation,  ///< A few seconds, and the second line that a great move needs.
};

/// Facts for judging the last move of `history`, which must have one. Only the last two positions are known.
facts::GameFacts analyze_last_move(const chess::History& history, MoveEffort effort, facts::Searcher& searcher);

}  // namespace takeback::analysis
