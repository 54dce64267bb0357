#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/profile.hpp"
#include "game/game.hpp"
#include "library/ids.hpp"

namespace takeback::cluster {

/// Names a job, and its result. All that the server must know of a job is in it, so the server stores nothing of jobs.
struct JobId {
  static JobId of(std::string library, library::GameId id, const game::Game& game, analysis::Profile profile);
  /// Reads the end of a subject.
  static std::optional<JobId> parse(std::string_view subject);

  /// LIBRARY.GAME.PROFILE.FINGERPRINT
  [[nodiscard]] std::string text() const;
  /// An id alone may have come to mean another game, after a restore.
  [[nodiscard]] bool is_for(const game::Game& other) const;

  bool operator==(const JobId&) const = default;

  std::string library;
  library::GameId game{};
  analysis::Profile profile{};
  std::uint64_t fingerprint = 0;  ///< Of the start position and the moves.
};

/// JSON of the variant, the start position and the moves, and nothing else of the game.
std::string encode_job(const game::Game& game);
/// None unless it is a legal game, and the one that the id names.
std::optional<game::Game> decode_job(const JobId& id, std::string_view text);

}  // namespace takeback::cluster
