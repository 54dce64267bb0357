#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/attribution.hpp"
#include "game/skip.hpp"
#include "library/ids.hpp"
#include "library/name_tally.hpp"
#include "store/database.hpp"

namespace takeback::app {

struct SkippedGame {
  std::string file;
  int number = 0;  ///< In the file, from 1.
  game::Skip skip;
};

struct ImportReport {
  int imported = 0;
  int duplicates = 0;
  int enriched = 0;  ///< Among the duplicates.
  int skipped_count = 0;
  std::vector<SkippedGame> skipped;          ///< The first of them.
  std::optional<library::GameId> last_game;  ///< New or known.
  Attribution attribution;
};

/// Stores the games of one import as they are read, and then decides whose they are.
/// They are committed in batches, so one that is cut short keeps whole games, and can simply be repeated.
class Importer {
public:
  static constexpr std::size_t max_listed_skips = 1'000;

  /// `player` is the name of the person whose games these are, if the user said so.
  Importer(store::Database& database, std::optional<std::string> player);

  void add(std::string_view file, int number, game::ReadGame game);

  /// Until this is called, the last games may not be stored.
  ImportReport finish();

private:
  void store_batch(store::Writer& writer);

  store::Database& database_;
  std::optional<std::string> player_;
  std::vector<game::Game> batch_;
  std::size_t batch_bytes_ = 0;
  library::NameTally names_;
  ImportReport report_;
};

}  // namespace takeback::app
