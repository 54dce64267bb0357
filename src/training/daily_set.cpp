#include "training/daily_set.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <utility>

#include "base/hash.hpp"

namespace takeback::training {
namespace {

/// It runs on from day to day, so that every drill has its turn even if most of each set is due.
constexpr std::array rotation{Source::mistake, Source::mistake, Source::mistake, Source::safety,
                              Source::mistake, Source::opening, Source::mistake, Source::punish,
                              Source::mistake, Source::fresh,   Source::mistake};

/// One of a round's puzzles, never its first, gives way to a calm position. A fixed place would give that away.
Source source_in_turn(std::size_t earlier_new) {
  const auto turn = static_cast<std::ptrdiff_t>(earlier_new % rotation.size());
  const auto later_puzzles = static_cast<std::uint64_t>(std::ranges::count(rotation, Source::mistake) - 1);
  const std::uint64_t puzzles_before_calm = 1 + (base::scramble(earlier_new / rotation.size()) % later_puzzles);
  const auto puzzles_before = std::count(rotation.begin(), std::next(rotation.begin(), turn), Source::mistake);
  const Source source = rotation.at(earlier_new % rotation.size());
  return source == Source::mistake && std::cmp_equal(puzzles_before, puzzles_before_calm) ? Source::calm : source;
}

}  // namespace

std::vector<Source> sources_for_next_place(std::span<const Source> today, int size, int earlier_new) {
  const bool has_new_puzzle =
      std::ranges::any_of(today, [](Source source) { return source == Source::mistake || source == Source::punish; });
  std::vector<Source> sources;
  if (size >= least_size_with_a_new_puzzle && std::ssize(today) == size - 1 && !has_new_puzzle) {
    sources.push_back(Source::mistake);
  }
  const Source in_turn = source_in_turn(static_cast<std::size_t>(earlier_new));
  for (const Source source : {Source::due, in_turn, Source::mistake, Source::opening, Source::fresh, Source::safety}) {
    if (std::ranges::find(sources, source) == sources.end()) {
      sources.push_back(source);
    }
  }
  return sources;
}

double urgency_of(const Waiting& card, Day today) {
  const double recall = chance_of_recall(card.mastery.memory, today - card.mastery.last.day);
  return (card.has_relapsed ? 2 : 0) - recall;
}

}  // namespace takeback::training
