#include "app/puzzle_checks.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <span>
#include <vector>

#include "app/exercises.hpp"
#include "app/offers.hpp"
#include "store/checks.hpp"

namespace takeback::app {
namespace {

using library::Offer;

std::vector<Offer> unchecked_puzzles(store::Database& database, library::PlayerId player, training::Day today,
                                     std::optional<int> limit) {
  const store::Reader reader = database.read();
  auto offers = Offers(reader, {.scope = {.player = player}}, today, std::nullopt).of(library::Drill::mistakes);
  offers.resize(std::min<std::size_t>(offers.size(), limit.value_or(offers.size())));
  std::erase_if(offers, [](const Offer& offer) { return offer.is_checked; });
  return offers;
}

/// `on_checked` is called by one thread at a time.
void check_on_every_job(Application& application, std::span<const Offer> offers,
                        const std::function<void()>& on_checked) {
  engine::Pool& engines = application.engines();
  const std::string engine = engines.identify().name;
  std::atomic<std::size_t> taken = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t index = taken++; index < offers.size(); index = taken++) {
      engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
        check_exercise(application.database(), offers[index].id, searcher, engine);
      });
      const std::scoped_lock lock(reporting);
      on_checked();
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(offers.size(), engines.sizing().jobs));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
  for (std::future<void>& worker : workers) {
    worker.get();
  }
}

}  // namespace

void check_puzzles(Application& application, library::PlayerId player, training::Day today, std::optional<int> limit,
                   const std::function<void(const AnalysisProgress&)>& on_progress) {
  const auto start = std::chrono::steady_clock::now();
  AnalysisProgress progress;
  const auto on_checked = [&] {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    ++progress.done;
    progress.seconds_left = spent.count() * (progress.total - progress.done) / progress.done;
    if (on_progress) {
      on_progress(progress);
    }
  };
  // One that fails makes room for the next.
  while (true) {
    const std::vector<Offer> waiting = unchecked_puzzles(application.database(), player, today, limit);
    if (waiting.empty()) {
      return;
    }
    progress.total += static_cast<int>(waiting.size());
    check_on_every_job(application, waiting, on_checked);
  }
}

void apply_checks(const store::Reader& reader, const chess::History& history, training::Selection& selection) {
  std::erase_if(selection.puzzles, [&](const training::Puzzle& puzzle) {
    const auto stored =
        store::load_check(reader, {.position = key_of(history.position(puzzle.index)), .played = puzzle.played});
    const auto flaw = stored ? find_flaw(stored->check, puzzle.solver) : std::nullopt;
    if (flaw) {
      selection.omitted.push_back({.index = puzzle.index, .reason = *flaw});
    }
    return flaw.has_value();
  });
  std::ranges::sort(selection.omitted, {}, &training::OmittedError::index);
}

}  // namespace takeback::app
