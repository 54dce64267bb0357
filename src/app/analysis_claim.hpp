#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/descriptor.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// Locks on single bytes of a file, which the kernel gives back the moment that their holder dies.
/// Each object is a holder of its own, so they also keep the threads of one process apart.
class ByteLocks {
public:
  explicit ByteLocks(std::filesystem::path path);

  /// False if another holder has it.
  [[nodiscard]] bool try_lock(std::int64_t byte) const;
  void unlock(std::int64_t byte) const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
  base::Descriptor file_;
};

/// The sole right to analyse a game, among all threads and processes that use a data folder.
class AnalysisClaim {
public:
  /// A claim is the lock on the byte of the game's id.
  static std::filesystem::path lock_file(const store::Database& database);

  /// None if someone else holds it.
  static std::optional<AnalysisClaim> try_take(const store::Database& database, library::GameId game);

  [[nodiscard]] library::GameId game() const { return game_; }

private:
  AnalysisClaim(ByteLocks lock, library::GameId game) : lock_(std::move(lock)), game_(game) {}

  ByteLocks lock_;
  library::GameId game_;
};

}  // namespace takeback::app
