#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace takeback::sources {

/// Which of a user's Lichess games are still to be fetched.
///
/// Lichess selects and orders games by when they were created. As they come newest first, a fetch that is cut leaves a
/// hole behind its last game, so one timestamp is not enough: the cursor holds every window of time not yet read.
/// Games can share a millisecond, so a window keeps the one in which it was cut, and the ids already met there.
class LichessCursor {
public:
  /// Unix milliseconds.
  using Time = std::int64_t;

  /// The earliest time that Lichess takes as a bound. Older games count as created then.
  static constexpr Time earliest = 1'356'998'400'070;

  struct Window {
    [[nodiscard]] bool holds(Time created) const;

    Time since = earliest;      ///< Inclusive.
    std::optional<Time> until;  ///< Exclusive. Without it, up to now.
  };

  /// Text that is no cursor gives one from the beginning.
  explicit LichessCursor(std::string_view text);
  [[nodiscard]] std::string text() const;

  /// The newest window that is still to be read. At first, that is the time since the newest known game.
  [[nodiscard]] std::optional<Window> window() const;
  /// How many games of the window have been met, and will come again.
  [[nodiscard]] std::int64_t repeats() const;
  /// The next game of the window has come, so all newer ones have. False if it was met before.
  bool meet(std::string_view id, Time created);
  /// The window holds no more games.
  void close_window();

  /// Games that were in progress when they were met. No window will bring them again.
  [[nodiscard]] const std::set<std::string>& unfinished() const { return unfinished_; }
  void add_unfinished(const std::string& id) { unfinished_.insert(id); }
  void remove_unfinished(const std::string& id) { unfinished_.erase(id); }

  /// In all fetches so far.
  [[nodiscard]] std::int64_t games_met() const { return games_met_; }

private:
  void forget_covered_ids();

  Time newest_ = earliest;
  bool has_read_from_now_ = false;  // Not stored: each fetch begins with what is new.
  std::vector<Window> holes_;       // Oldest first.
  std::map<std::string, Time, std::less<>> met_;
  std::set<std::string> unfinished_;
  std::int64_t games_met_ = 0;
};

}  // namespace takeback::sources
