#include "library/name_tally.hpp"

#include <algorithm>
#include <tuple>

namespace takeback::library {
namespace {

/// A person with several spellings need not have the most frequent one, but has one of the first few.
constexpr std::size_t contenders = 6;

bool is_more_frequent(const NameCount& left, const NameCount& right) {
  return std::tie(right.games, left.name) < std::tie(left.games, right.name);
}

bool are_different(const NameCount& left, const NameCount& right) {
  return compare_names(left.name, right.name) == Likeness::different;
}

}  // namespace

void NameTally::count(const game::Header& header) {
  ++games_;
  for (const chess::Color color : chess::colors) {
    if (const std::string& name = header.players[color].name; !is_placeholder(name)) {
      ++by_folded_name_.try_emplace(fold(name), NameCount{.name = name}).first->second.games;
    }
  }
}

std::vector<NameCount> NameTally::most_frequent(std::size_t limit) const {
  std::vector<NameCount> names;
  for (const auto& [folded, name] : by_folded_name_) {
    if (names.size() < limit || (!names.empty() && is_more_frequent(name, names.back()))) {
      names.insert(std::ranges::upper_bound(names, name, is_more_frequent), name);
      names.resize(std::min(names.size(), limit));
    }
  }
  return names;
}

std::vector<NameCount> NameTally::spellings_of(std::string_view name) const {
  const auto alike = [&](std::string_view wanted) {
    const std::string folded_wanted = fold(wanted);
    std::vector<NameCount> found;
    for (const auto& [folded, other] : by_folded_name_) {
      if (may_share_a_word(folded, folded_wanted) && compare_names(folded, folded_wanted) != Likeness::different) {
        found.push_back(other);
      }
    }
    return found;
  };
  const std::vector<NameCount> candidates = alike(name);
  const auto fits_someone_else = [&](const NameCount& spelling) {
    const NameCount person{.name = std::string(name)};
    return std::ranges::any_of(candidates, [&](const NameCount& other) { return are_different(other, spelling); }) ||
           std::ranges::any_of(alike(spelling.name),
                               [&](const NameCount& other) { return are_different(other, person); });
  };
  std::vector<NameCount> spellings;
  for (const NameCount& candidate : candidates) {
    if (compare_names(candidate.name, name) == Likeness::same || !fits_someone_else(candidate)) {
      spellings.push_back(candidate);
    }
  }
  std::ranges::sort(spellings, is_more_frequent);
  return spellings;
}

std::vector<NameCount> NameTally::main_player() const {
  std::vector<NameCount> leader;
  bool tied = false;
  for (const NameCount& contender : most_frequent(contenders)) {
    if (std::ranges::find(leader, contender) != leader.end()) {
      continue;
    }
    std::vector<NameCount> spellings = spellings_of(contender.name);
    if (total_games(spellings) >= total_games(leader)) {
      tied = total_games(spellings) == total_games(leader);
      leader = std::move(spellings);
    }
  }
  return !tied && 2 * total_games(leader) > games_ ? leader : std::vector<NameCount>();
}

int total_games(const std::vector<NameCount>& names) {
  int total = 0;
  for (const NameCount& name : names) {
    total += name.games;
  }
  return total;
}

}  // namespace takeback::library
