#include "app/offers.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/hash.hpp"
#include "store/offers.hpp"
#include "store/public_puzzles.hpp"
#include "store/tries.hpp"

namespace takeback::app {
namespace {

using library::Drill;
using library::Offer;
using store::Pool;
using tactics::Motif;
using training::CardKind;

/// How far down the list a puzzle may be and still go first for having been checked.
constexpr std::size_t reach_for_a_checked_one = 12;

/// Those are set in the order of their games, so only the first few matter.
constexpr int one_offs_considered = 50;

constexpr int opponents_errors_considered = 200;
constexpr std::size_t weak_motifs_drilled = 3;
/// For a player whose games show no weakness yet.
constexpr std::array basic_motifs{Motif::fork, Motif::pin, Motif::mate_in_2};
constexpr int fresh_puzzles_listed = 20;
constexpr int fresh_results_heeded = 20;
/// Where Lichess's puzzles are to be had, an opponent's error that is further from the player's level is passed over.
constexpr int tolerated_rating_gap = 300;

/// One from each list by turns, beginning with list `first`.
std::vector<Offer> by_turns(std::span<const std::vector<Offer>> lists, std::size_t first) {
  std::vector<Offer> mixed;
  const std::size_t rounds = std::ranges::max_element(lists, {}, std::ranges::size)->size();
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t turn = 0; turn < lists.size(); ++turn) {
      if (const std::vector<Offer>& list = lists[(first + turn) % lists.size()]; round < list.size()) {
        mixed.push_back(list[round]);
      }
    }
  }
  return mixed;
}

std::vector<Offer> nearest_to(int rating, std::vector<Offer> offers) {
  std::ranges::stable_sort(offers, {}, [&](const Offer& offer) { return std::abs(offer.rating - rating); });
  offers.resize(std::min<std::size_t>(offers.size(), fresh_puzzles_listed));
  return offers;
}

}  // namespace

Offers::Offers(const store::Reader& reader, library::ExerciseFilter filter, training::Day today,
               std::optional<int> considered)
    : reader_(&reader), filter_(std::move(filter)), today_(today), considered_(considered) {}

std::vector<Offer> Offers::of(Drill drill) {
  switch (drill) {
    case Drill::mistakes: break;
    case Drill::punish: return ranked(store::offers_in(*reader_, Pool::unpunished, filter_, considered_));
    case Drill::safety: return questions_of_safety();
    case Drill::fresh: return fresh_puzzles();
  }
  if (!ranked_errors_) {
    ranked_errors_ = ranked(errors());
  }
  return *ranked_errors_;
}

std::vector<Offer> Offers::calm() const {
  return store::offers_in(*reader_, Pool::calm_moves, filter_, one_offs_considered);
}

const std::vector<Offer>& Offers::errors() {
  if (!errors_) {
    errors_ = store::offers_in(*reader_, Pool::errors, filter_, considered_);
  }
  return *errors_;
}

training::Weaknesses Offers::weaknesses() {
  training::Weaknesses found;
  for (const Offer& error : errors()) {
    if (error.motif) {
      found.note_error(*error.motif);
    }
  }
  for (const auto& [motif, reviews, solved] : store::results_by_motif(*reader_, player(), today_ - training_memory)) {
    found.note_failures(motif, reviews - solved);
  }
  return found;
}

std::vector<Offer> Offers::ranked(std::span<const Offer> newest_first) {
  enum class Group : std::uint8_t { due, unseen, resting };
  struct Rank {
    Group group;
    double order;
    const Offer* offer;
  };

  std::map<chess::PositionKey, int> times;
  for (const Offer& offer : newest_first) {
    ++times[offer.check.position];
  }
  const training::Weaknesses weak = weaknesses();
  std::vector<Rank> ranks;
  for (const Offer& offer : newest_first) {
    // The newest game stands for the position.
    training::Prospect prospect{.merit = offer.merit,
                                .missed_mate_in = offer.missed_mate_in,
                                .motif = offer.motif,
                                .times = std::exchange(times[offer.check.position], 0)};
    if (prospect.times == 0) {
      continue;
    }
    if (const auto newest = newest_first.front().played_at; newest && offer.played_at) {
      prospect.age = std::chrono::floor<std::chrono::days>(*newest - *offer.played_at);
    }
    if (offer.last_review) {
      const auto day = static_cast<double>(offer.last_review->time_since_epoch().count());
      ranks.push_back({offer.due <= today_ ? Group::due : Group::resting, day, &offer});
    } else {
      ranks.push_back({Group::unseen, -weight_of(prospect, weak), &offer});
    }
  }
  std::ranges::stable_sort(ranks, {}, [](const Rank& rank) { return std::pair(rank.group, rank.order); });

  std::vector<Offer> offers;
  offers.reserve(ranks.size());
  for (const Rank& rank : ranks) {
    offers.push_back(*rank.offer);
  }
  return offers;
}

std::vector<Offer> Offers::questions_of_safety() const {
  const std::array lists{store::offers_in(*reader_, Pool::blunders, filter_, one_offs_considered),
                         store::offers_in(*reader_, Pool::daring_moves, filter_, one_offs_considered)};
  std::array<std::size_t, 2> taken{};
  std::vector<Offer> questions;
  // A coin for each question that the player has ever been asked: it cannot be guessed, yet can be prepared for.
  // When either kind runs out, the answers to the rest would be known.
  for (auto number = static_cast<std::uint64_t>(store::count_reviews(*reader_, player(), CardKind::safety));
       taken[0] < lists[0].size() && taken[1] < lists[1].size(); ++number) {
    const std::size_t side = base::scramble(number) % lists.size();
    questions.push_back(lists.at(side)[taken.at(side)++]);
  }
  return questions;
}

std::vector<Offer> Offers::fresh_puzzles() {
  const int rating = training::puzzle_rating_for(
      store::latest_rating(*reader_, player()),
      store::latest_grades(*reader_, player(), CardKind::fresh, fresh_results_heeded), filter_.level);
  std::vector<Motif> motifs = filter_.motif ? std::vector{*filter_.motif} : weaknesses().worst(weak_motifs_drilled);
  if (motifs.empty()) {
    motifs.assign(basic_motifs.begin(), basic_motifs.end());
  }
  const std::vector<Offer> in_library =
      store::offers_in(*reader_, Pool::opponents_errors, {.scope = {.player = player()}, .motif = filter_.motif},
                       opponents_errors_considered);
  const auto done = static_cast<std::size_t>(store::count_reviews(*reader_, player(), CardKind::fresh));

  std::vector<std::vector<Offer>> by_motif;
  for (const Motif motif : motifs) {
    const auto published = store::public_offers(*reader_, player(), motif, rating, fresh_puzzles_listed);
    std::vector<Offer> opponents;
    std::ranges::copy_if(in_library, std::back_inserter(opponents), [&](const Offer& offer) {
      return offer.motif == motif && (published.empty() || std::abs(offer.rating - rating) <= tolerated_rating_gap);
    });
    by_motif.push_back(by_turns(std::array{nearest_to(rating, opponents), nearest_to(rating, published)}, done));
  }
  return by_turns(by_motif, done);
}

const Offer* readiest_of(std::span<const Offer> offers) {
  if (offers.empty()) {
    return nullptr;
  }
  // Passing one over would load the coin.
  const Offer& first = offers.front();
  const auto near =
      offers.first(first.id.drill == Drill::safety ? 1 : std::min(offers.size(), reach_for_a_checked_one));
  const auto ready = std::ranges::find_if(near, [&](const Offer& offer) {
    return offer.is_checked && offer.last_review.has_value() == first.last_review.has_value();
  });
  return ready == near.end() ? &first : &*ready;
}

}  // namespace takeback::app
