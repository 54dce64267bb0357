#include "app/analysis_agenda.hpp"

#include <algorithm>
#include <utility>

#include "store/analyses.hpp"
#include "store/analysis_queue.hpp"
#include "store/games.hpp"

namespace takeback::app {
namespace {

using analysis::Profile;

// More than the games that all processes have in hand, or out with workers.
constexpr int bulk_candidates = 3'072;

bool has_at_least(const store::Reader& reader, library::GameId game, Profile least) {
  return std::ranges::any_of(store::profiles_of(reader, game), [&](Profile profile) { return profile >= least; });
}

}  // namespace

bool AnalysisAgenda::put_first(library::GameId game, Profile profile, Reason reason) {
  Request request{.game = game, .profile = profile, .reason = reason};
  if (is_settled(database_->read(), request)) {
    return false;
  }
  const auto earlier = std::ranges::find(requests_, game, &Request::game);
  const bool is_new = earlier == requests_.end();
  if (!is_new) {
    request.profile = std::max(profile, earlier->profile);
    request.reason = std::max(reason, earlier->reason);
    requests_.erase(earlier);
  }
  requests_.insert(requests_.begin(), request);
  forget_old_openings();
  return is_new;
}

std::optional<AnalysisTask> AnalysisAgenda::next_request() {
  const store::Reader reader = database_->read();
  std::erase_if(requests_, [&](const Request& request) { return is_settled(reader, request); });
  for (const Request& request : requests_) {
    if (!has_at_least(reader, request.game, Profile::quick)) {
      if (auto task = claim(request.game, Profile::quick)) {
        return task;
      }
    }
  }
  for (const Request& request : requests_) {
    if (auto task = claim(request.game, request.profile)) {
      return task;
    }
  }
  return std::nullopt;
}

std::optional<AnalysisTask> AnalysisAgenda::next_in_bulk() {
  for (const auto& [game, profile] : bulk_work(database_->read(), bulk_candidates)) {
    if (auto task = claim(game, profile)) {
      return task;
    }
  }
  return std::nullopt;
}

std::vector<library::GameId> AnalysisAgenda::requested_games() const {
  std::vector<library::GameId> games(requests_.size());
  std::ranges::transform(requests_, games.begin(), &Request::game);
  return games;
}

std::vector<BulkJob> AnalysisAgenda::bulk_work(const store::Reader& reader, int most) {
  std::vector<BulkJob> work;
  for (const library::GameId game : store::games_for_first_pass(reader, first_pass_games)) {
    work.push_back({.game = game, .profile = Profile::quick});
  }
  for (const library::GameId game : store::unfinished_games(reader, most)) {
    work.push_back({.game = game, .profile = Profile::standard});
  }
  return work;
}

bool AnalysisAgenda::is_settled(const store::Reader& reader, const Request& request) {
  return has_at_least(reader, request.game, request.profile) || store::has_failed(reader, request.game) ||
         !store::load_game(reader, request.game);
}

void AnalysisAgenda::forget_old_openings() {
  int openings = 0;
  std::erase_if(requests_, [&](const Request& request) {
    return request.reason == Reason::opened && ++openings > remembered_openings;
  });
}

std::optional<AnalysisTask> AnalysisAgenda::claim(library::GameId game, Profile profile) {
  auto taken = AnalysisClaim::try_take(*database_, game);
  return taken ? std::optional(AnalysisTask{.claim = std::move(*taken), .profile = profile}) : std::nullopt;
}

}  // namespace takeback::app
