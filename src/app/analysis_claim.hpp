#pragma once

#include <optional>
#include <utility>

#include "base/descriptor.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// The sole right to analyse a game, among all threads and processes that use a data folder.
/// It is a lock on one byte of a file, so the kernel gives it back the moment that its holder dies.
class AnalysisClaim {
public:
  /// None if someone else holds it.
  static std::optional<AnalysisClaim> try_take(const store::Database& database, library::GameId game);

  [[nodiscard]] library::GameId game() const { return game_; }

private:
  AnalysisClaim(base::Descriptor file, library::GameId game) : file_(std::move(file)), game_(game) {}

  base::Descriptor file_;
  library::GameId game_;
};

}  // namespace takeback::app
