#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "library/exercise.hpp"
#include "store/database.hpp"
#include "training/public_puzzles.hpp"

// What has been kept of Lichess's file of puzzles.
namespace takeback::store {

void save_public_puzzle(Writer& writer, const training::PublicPuzzle& puzzle);
/// Without its motifs.
std::optional<training::PublicPuzzle> load_public_puzzle(const Reader& reader, std::string_view id);
int count_public_puzzles(const Reader& reader);
/// The reviews of them stay, but none is due any more.
void remove_public_puzzles(Writer& writer);

/// Those that the player has not tried: up to `count` from the rating upwards, and as many below it.
std::vector<library::Offer> public_offers(const Reader& reader, library::PlayerId player, tactics::Motif motif,
                                          int rating, int count);

}  // namespace takeback::store
