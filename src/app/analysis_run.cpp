#include "app/analysis_run.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "app/analysis_job.hpp"
#include "app/analysis_pace.hpp"
#include "store/analysis_queue.hpp"

namespace takeback::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds claim_retry_interval{100};
constexpr std::ptrdiff_t closing_games_per_job = 3;

// If the last game to start were a long one, every other core would stand idle until its end.
void close_with_short_games(std::vector<store::QueuedGame>& games, int jobs) {
  const std::ptrdiff_t closing = jobs > 1 ? std::min(closing_games_per_job * jobs, std::ssize(games)) : 0;
  std::ranges::stable_sort(games.end() - closing, games.end(), std::greater(), &store::QueuedGame::plies);
}

class LibraryRun {
public:
  LibraryRun(Application& app, const AnalysisOrder& order, std::function<void(const AnalysisProgress&)> on_progress)
      : app_(&app), profile_(order.profile), on_progress_(std::move(on_progress)) {
    std::vector<store::QueuedGame> games = store::games_lacking(app.database().read(), profile_, order.limit);
    total_ = static_cast<int>(games.size());
    jobs_ = std::min(total_, needs_engine() ? app.engines().sizing().jobs : 1);
    close_with_short_games(games, jobs_);
    waiting_.assign(games.begin(), games.end());
    for (const store::QueuedGame& game : games) {
      work_left_ += expected_work(profile_, game.plies);
    }
  }

  AnalysisReport run() {
    const auto start = Clock::now();
    if (needs_engine()) {
      report_.engine = app_->engines().identify().name;
    }
    report_progress();
    std::vector<std::jthread> workers(jobs_);
    std::ranges::generate(workers, [this] { return std::jthread([this] { work(); }); });
    workers.clear();
    if (error_) {
      std::rethrow_exception(error_);
    }
    report_.seconds = AnalysisPace::Seconds(Clock::now() - start).count();
    return report_;
  }

private:
  void work() {
    try {
      while (const auto game = take_next()) {
        attempt(*game);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (stop_.request_stop()) {
        error_ = std::current_exception();
      }
    }
  }

  std::optional<store::QueuedGame> take_next() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty() || stop_.stop_requested()) {
      return std::nullopt;
    }
    const store::QueuedGame game = waiting_.front();
    waiting_.pop_front();
    return game;
  }

  void attempt(const store::QueuedGame& game) {
    const auto start = Clock::now();
    if (const auto claim = AnalysisClaim::try_take(app_->database(), game.id)) {
      const JobOutcome outcome = analyze_game(*app_, *claim, profile_, stop_.get_token());
      note(game, outcome, Clock::now() - start);
      return;
    }
    // Another process has it, but may be stopped or want another profile: look again at the end.
    std::this_thread::sleep_for(claim_retry_interval);
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(game);
  }

  void note(const store::QueuedGame& game, const JobOutcome& outcome, AnalysisPace::Seconds time) {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t work = expected_work(profile_, game.plies);
    ++done_;
    work_left_ -= work;
    report_.nodes += outcome.nodes;
    if (outcome.failure) {
      report_.failed.push_back({.id = game.id, .reason = *outcome.failure});
    } else if (outcome.positions > 0) {
      ++report_.games;
      report_.positions += outcome.positions;
      pace_.note(work, time);
    }
    report_progress();
  }

  void report_progress() const {
    if (on_progress_ && total_ > 0) {
      on_progress_({.done = done_, .total = total_, .seconds_left = pace_.seconds_for(work_left_, jobs_)});
    }
  }

  [[nodiscard]] bool needs_engine() const { return profile_ != analysis::Profile::imported; }

  Application* app_;
  analysis::Profile profile_;
  std::function<void(const AnalysisProgress&)> on_progress_;
  int total_ = 0;
  int jobs_ = 0;

  std::mutex mutex_;
  std::stop_source stop_;
  std::exception_ptr error_;
  std::deque<store::QueuedGame> waiting_;
  int done_ = 0;
  std::uint64_t work_left_ = 0;
  AnalysisPace pace_;
  AnalysisReport report_;
};

}  // namespace

AnalysisReport analyze_library(Application& app, const AnalysisOrder& order,
                               const std::function<void(const AnalysisProgress&)>& on_progress) {
  return LibraryRun(app, order, on_progress).run();
}

}  // namespace takeback::app
