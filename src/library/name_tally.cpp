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

bool are_alike(std::string_view folded, std::string_view other_folded) {
  return may_share_a_word(folded, other_folded) && compare_names(folded, other_folded) != Likeness::different;
}

}  // namespace

void NameTally::count(const game::Header& header) {
  ++games_;
  const chess::ByColor<std::string> folded{fold(header.players.white.name), fold(header.players.black.name)};
  for (const chess::Color color : chess::colors) {
    if (const std::string& name = header.players[color].name; !is_placeholder(name)) {
      ++by_folded_name_.try_emplace(folded[color], NameCount{.name = name}).first->second.games;
    }
  }
  if (are_alike(folded.white, folded.black)) {
    namesakes_.emplace(folded.white, folded.black);
    namesakes_.emplace(folded.black, folded.white);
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
  std::vector<NameCount> candidates = alike(name);
  const auto is_partial = [&](const NameCount& other) { return compare_names(other.name, name) == Likeness::partial; };
  if (!std::ranges::all_of(candidates, is_partial)) {
    std::erase_if(candidates, is_partial);
  }
  std::vector<NameCount> spellings;
  for (const NameCount& candidate : candidates) {
    const bool is_same = compare_names(candidate.name, name) == Likeness::same;
    if (fold(candidate.name) == fold(name) ||
        (!has_played_against(candidate, name) && (is_same || !fits_someone_else(candidate, name, candidates)))) {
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

std::vector<NameCount> NameTally::alike(std::string_view name) const {
  const std::string wanted = fold(name);
  std::vector<NameCount> found;
  for (const auto& [folded, other] : by_folded_name_) {
    if (are_alike(folded, wanted)) {
      found.push_back(other);
    }
  }
  return found;
}

bool NameTally::fits_someone_else(const NameCount& spelling, std::string_view name,
                                  const std::vector<NameCount>& rivals) const {
  const auto has_other_than = [](const std::vector<NameCount>& names, std::string_view person) {
    return std::ranges::any_of(
        names, [&](const NameCount& other) { return compare_names(other.name, person) == Likeness::different; });
  };
  return has_other_than(rivals, spelling.name) || has_other_than(alike(spelling.name), name);
}

bool NameTally::has_played_against(const NameCount& spelling, std::string_view name) const {
  const std::string folded = fold(spelling.name);
  return std::ranges::any_of(namesakes_, [&](const auto& pair) {
    return pair.first == folded && compare_names(pair.second, name) == Likeness::same;
  });
}

int total_games(const std::vector<NameCount>& names) {
  int total = 0;
  for (const NameCount& name : names) {
    total += name.games;
  }
  return total;
}

}  // namespace takeback::library
