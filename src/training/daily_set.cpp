#include "training/daily_set.hpp"

#include <algorithm>
#include <array>

namespace takeback::training {
namespace {

/// It runs on from day to day, so that every drill has its turn even if most of each set is due.
constexpr std::array rotation{Source::mistake, Source::mistake, Source::mistake, Source::safety, Source::mistake,
                              Source::calm,    Source::punish,  Source::mistake, Source::fresh,  Source::mistake};

}  // namespace

std::vector<Source> sources_for_next_place(std::span<const Source> today, int size, int earlier_new) {
  const bool has_new_puzzle =
      std::ranges::any_of(today, [](Source source) { return source == Source::mistake || source == Source::punish; });
  std::vector<Source> sources;
  if (size >= least_size_with_a_new_puzzle && std::ssize(today) == size - 1 && !has_new_puzzle) {
    sources.push_back(Source::mistake);
  }
  const Source in_turn = rotation.at(static_cast<std::size_t>(earlier_new) % rotation.size());
  for (const Source source : {Source::due, in_turn, Source::mistake, Source::fresh, Source::safety}) {
    if (std::ranges::find(sources, source) == sources.end()) {
      sources.push_back(source);
    }
  }
  return sources;
}

double urgency_of(const Waiting& card, Day today) {
  const double recall = card.mastery ? chance_of_recall(card.mastery->memory, today - card.mastery->last.day) : 0;
  return (card.has_relapsed ? 2 : 0) - recall;
}

}  // namespace takeback::training
