#include "app/practice.hpp"

#include <algorithm>

#include "app/offers.hpp"
#include "app/scope.hpp"
#include "base/error.hpp"

namespace takeback::app {
namespace {

using library::Drill;
using library::Offer;

constexpr std::size_t exercises_prepared = 3;
/// An exercise that needs a check may fail it, and someone is waiting.
constexpr int most_checks_awaited = 12;

std::vector<Offer> unseen_offers(const store::Reader& reader, const PracticeRequest& request) {
  std::vector<Offer> offers = Offers(reader, request.filter, request.now.day).of(request.drill);
  std::erase_if(offers,
                [&](const Offer& offer) { return std::ranges::find(request.seen, offer.id) != request.seen.end(); });
  return offers;
}

}  // namespace

PracticeStep next_in_practice(Application& application, PracticeRequest request, const std::stop_token& stop) {
  request.filter.scope = resolve_scope(application.database().read(), request.filter.scope).scope;
  PracticeStep step{.player = request.filter.scope.player};
  for (int tried = 0; step.player && !step.exercise && tried < most_checks_awaited; ++tried) {
    const std::vector<Offer> offers = unseen_offers(application.database().read(), request);
    if (request.drill == Drill::mistakes || request.drill == Drill::punish) {
      step.left = static_cast<int>(offers.size());
    }
    const Offer* const offer = readiest_of(offers);
    if (offer == nullptr) {
      break;
    }
    try {
      step.exercise = open_exercise(application, {.id = offer->id, .now = request.now, .player = step.player}, stop);
    } catch (const base::Error& error) {
      if (error.kind() != base::ErrorKind::not_found) {
        throw;
      }
      request.seen.push_back(offer->id);
    }
  }
  return step;
}

std::vector<library::ExerciseId> unchecked_in_practice(const store::Reader& reader, const PracticeRequest& request) {
  std::vector<Offer> offers = unseen_offers(reader, request);
  offers.resize(std::min(offers.size(), exercises_prepared));
  std::vector<library::ExerciseId> unchecked;
  for (const Offer& offer : offers) {
    if (!offer.is_checked) {
      unchecked.push_back(offer.id);
    }
  }
  return unchecked;
}

}  // namespace takeback::app
