#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "base/message.hpp"
#include "files/input.hpp"
#include "store/database.hpp"

// Lichess's public file of puzzles, as a source of fresh ones.
namespace takeback::app {

struct PuzzleImport {
  int read = 0;
  int kept = 0;   ///< Of those read.
  int total = 0;  ///< In the library now.
  /// Why a file could not be read to its end. What came before the damage is kept.
  std::vector<base::Message> problems{};
};

/// Reads the file as a stream, compressed or not. `on_progress` is told now and then how many have been read.
/// A file without a rated puzzle is a base::Error.
PuzzleImport import_public_puzzles(store::Database& database, const files::Input& input,
                                   const std::function<void(int)>& on_progress = {}, const std::stop_token& stop = {});

int count_public_puzzles(store::Database& database);
void remove_public_puzzles(store::Database& database);

}  // namespace takeback::app
