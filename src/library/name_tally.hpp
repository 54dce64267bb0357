#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "game/game.hpp"
#include "library/names.hpp"

namespace takeback::library {

/// Counts the names in a batch of games, to tell whose games they are.
class NameTally {
public:
  void count(const game::Header& header);

  [[nodiscard]] int games() const { return games_; }

  /// The most frequent first.
  [[nodiscard]] std::vector<NameCount> most_frequent(std::size_t limit) const;

  /// The names here that are surely this person's, the most frequent first. "doe,J" is left out for Jane Doe if John
  /// Doe is here too, or if it played against her. A name with a word more or less counts only for want of any other.
  [[nodiscard]] std::vector<NameCount> spellings_of(std::string_view name) const;

  /// The spellings of the person who is in most of the games, and in more than anyone else. None if that is unclear.
  [[nodiscard]] std::vector<NameCount> main_player() const;

private:
  [[nodiscard]] std::vector<NameCount> alike(std::string_view name) const;
  [[nodiscard]] bool fits_someone_else(const NameCount& spelling, std::string_view name,
                                       const std::vector<NameCount>& rivals) const;
  [[nodiscard]] bool has_played_against(const NameCount& spelling, std::string_view name) const;

  int games_ = 0;
  std::unordered_map<std::string, NameCount> by_folded_name_;
  /// Folded names that are alike and yet met in a game, both ways round.
  std::set<std::pair<std::string, std::string>> namesakes_;
};

int total_games(const std::vector<NameCount>& names);

}  // namespace takeback::library
