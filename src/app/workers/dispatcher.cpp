#include "app/workers/dispatcher.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "app/workers/backoff.hpp"
#include "app/workers/broker_settings.hpp"
#include "app/workers/intake.hpp"
#include "app/workers/ledger.hpp"
#include "app/workers/library_token.hpp"
#include "base/sleep.hpp"
#include "cluster/server_link.hpp"
#include "os/log.hpp"

namespace takeback::app {

// The library, not the broker, says what is left to do. So whatever goes wrong, the cure is the same: connect anew, and
// compare the queues with the ledger.
class Dispatcher::Loop {
public:
  Loop(Application& app, Demand demand)
      : database_(&app.database()),
        broker_(broker_of(app.settings())),
        worker_timeout_(app.settings().worker_timeout_seconds),
        token_(app.settings().data),
        finished_(std::move(demand.finished)),
        ledger_(app.database()),
        backlog_(app.database(), std::move(demand.listing)),
        roster_(worker_timeout_),
        thread_([this](const std::stop_token& stop) { run(stop); }) {}

  void steer(const Steering& steering) {
    ledger_.reserve(steering.reserved, steering.paused);
    const std::scoped_lock lock(mutex_);
    if (steering.engine && !steering_.engine) {
      started_by_ = Clock::now() + longest_start;
      engine_known_.notify_all();
    }
    steering_ = steering;
  }

  bool is_starting() const {
    const std::scoped_lock lock(mutex_);
    return state_ == BrokerState::connecting && (!steering_.engine || Clock::now() < started_by_);
  }

  RemoteCapacity capacity() const {
    const std::scoped_lock lock(mutex_);
    return state_ == BrokerState::connected ? roster_.capacity(Clock::now()) : RemoteCapacity();
  }

  WorkersStatus status() const {
    const std::scoped_lock lock(mutex_);
    return {.state = state_,
            .broker = broker_.url(),
            .problem = problem_,
            .games_out = ledger_.size(),
            .workers = roster_.list(Clock::now())};
  }

private:
  using Clock = std::chrono::steady_clock;
  using Link = cluster::ServerLink;

  static constexpr std::chrono::seconds longest_start{3};
  static constexpr std::chrono::milliseconds result_wait{250};
  static constexpr std::chrono::seconds check_interval{1};
  static constexpr std::chrono::seconds survey_interval{30};
  /// In worker timeouts. Within it, JetStream has had time to hand a lost job out again.
  static constexpr int patience = 3;
  /// With nobody else to do them, these wait on the queue for the first worker.
  static constexpr int games_out_in_advance = 4;

  void run(const std::stop_token& stop) {
    while (const auto engine = await_engine(stop)) {
      std::optional<base::Message> problem;
      try {
        kit_ = cluster::Kit::with_engine(*engine);
        Link link(broker_, {.library = token_.text(), .kit = kit_}, worker_timeout_, stop);
        serve(link, stop);
      } catch (const base::Error& error) {
        problem = error.message();
      } catch (const std::exception& error) {
        problem = {"analysis.internal_error", {{"cause", error.what()}}};
      }
      if (problem && !stop.stop_requested()) {
        note_trouble(*problem);
        base::sleep_for(reconnecting_.next(), stop);
      }
    }
  }

  std::optional<std::string> await_engine(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    engine_known_.wait(lock, stop, [this] { return steering_.engine.has_value(); });
    return stop.stop_requested() ? std::nullopt : steering_.engine;
  }

  void serve(Link& link, const std::stop_token& stop) {
    reconcile(link);
    const auto connected_at = Clock::now();
    auto surveyed_at = connected_at;
    auto checked_at = connected_at;
    while (!stop.stop_requested() && steering().engine == kit_.engine) {
      hear_workers(link);
      for (const cluster::JobId& job : link.given_up()) {
        give_up(job,
                {"workers.given_up", {{"game", library::to_string(job.game)}, {"tries", cluster::most_deliveries}}});
      }
      const auto now = Clock::now();
      if (now - checked_at >= check_interval) {
        recall_stranded(now - std::exchange(checked_at, now), now - connected_at);
      }
      for (const cluster::JobId& job : ledger_.take_recalled()) {
        link.withdraw(job);
      }
      if (now - surveyed_at >= survey_interval) {
        reconcile(link);
        surveyed_at = now;
      }
      offer_games(link);
      note_contact();
      if (const auto result = link.next_result(result_wait)) {
        take(*result);
        link.settle(*result);
      }
      reconnecting_.reset();
    }
  }

  // Takes over the jobs from before a restart, withdraws those that are of no use, and forgets those that the broker
  // has lost, which are then offered again.
  void reconcile(Link& link) {
    ledger_.take_recalled();
    std::set<std::string> on_broker;
    for (const cluster::JobId& job : link.survey()) {
      on_broker.insert(job.text());
      const auto game = load_if_lacking(*database_, job.game, job.profile);
      const bool is_wanted = game && job.is_for(*game) && !is_kept_here(job.game);
      if (!is_wanted || !(ledger_.has(job) || ledger_.open(job))) {
        link.withdraw(job);
        ledger_.close(job);
      }
    }
    for (const cluster::JobId& job : ledger_.jobs()) {
      if (!on_broker.contains(job.text())) {
        ledger_.close(job);
      }
    }
  }

  void hear_workers(Link& link) {
    for (cluster::Report& report : link.reports()) {
      const base::Message joined{"workers.joined", {{"name", report.worker.name}, {"cores", report.cores}}};
      const auto refusal = cluster::refusal(report.worker.name, report.worker.kit, kit_);
      std::unique_lock lock(mutex_);
      if (roster_.hear(std::move(report), refusal, Clock::now())) {
        lock.unlock();
        os::log(refusal ? os::LogLevel::warning : os::LogLevel::info, refusal.value_or(joined));
      }
    }
  }

  void recall_stranded(Clock::duration elapsed, Clock::duration connected_for) {
    std::unique_lock lock(mutex_);
    const auto now = Clock::now();
    const bool is_deserted = roster_.capacity(now).cores == 0 && connected_for > worker_timeout_;
    const auto idle_time = roster_.has_free_core(now) ? elapsed : Clock::duration();
    const auto in_hand = roster_.games_in_hand(token_.text(), now);
    const bool has_local_engines = steering_.has_local_engines;
    lock.unlock();

    if (is_deserted && has_local_engines) {
      ledger_.recall_all();
    }
    const bool is_stuck = is_deserted && ledger_.size() > 0;
    if (!std::exchange(was_stuck_, is_stuck) && is_stuck) {
      os::log(os::LogLevel::warning, {"workers.awaited"});
    }
    for (const cluster::JobId& job : ledger_.passed_over(in_hand, idle_time, patience * worker_timeout_)) {
      os::log(os::LogLevel::warning, {"workers.not_taken", {{"game", library::to_string(job.game)}}});
      kept_here_.insert(job.game);
      ledger_.recall(job);
    }
  }

  // A game for each core and half as many again, so that no worker waits, and new games still come soon.
  int window() const {
    const std::scoped_lock lock(mutex_);
    const int cores = roster_.capacity(Clock::now()).cores;
    const int least = steering_.has_local_engines ? 0 : games_out_in_advance;
    return steering_.paused ? 0 : std::clamp(cores + ((cores + 1) / 2), least, most_games_out);
  }

  void offer_games(Link& link) {
    const int most = window();
    if (ledger_.size() >= most) {
      return;
    }
    backlog_.refresh(most + static_cast<int>(kept_here_.size()));
    while (ledger_.size() < most) {
      const auto next = backlog_.next();
      if (!next) {
        return;
      }
      if (!ledger_.has_game(next->game) && !is_kept_here(next->game)) {
        offer(link, *next);
      }
    }
  }

  void offer(Link& link, const BulkJob& wanted) {
    const auto game = load_if_lacking(*database_, wanted.game, wanted.profile);
    if (!game) {
      report(wanted, {});
      return;
    }
    database_->require_writable();
    const auto job = cluster::JobId::of(token_.text(), wanted.game, *game, wanted.profile);
    if (!ledger_.open(job)) {
      return;
    }
    // A local engine may have finished it, and let go of it, since it was read.
    if (!is_lacking(database_->read(), job.game, job.profile)) {
      ledger_.close(job);
    } else if (!link.offer(job, *game)) {
      give_up(job, {"workers.too_large", {{"game", library::to_string(job.game)}}});
    }
  }

  void take(const cluster::Delivery& result) {
    const auto job = cluster::JobId::parse(result.subject);
    if (!job) {
      return;
    }
    const Intake intake = take_result(*database_, *job, result.body, kit_);
    if (intake.rejection) {
      give_up(*job, *intake.rejection);
      return;
    }
    if (intake.stored) {
      std::unique_lock lock(mutex_);
      roster_.credit(intake.worker, *intake.stored, Clock::now());
      lock.unlock();
      report({.game = job->game, .profile = job->profile}, intake.outcome);
    }
    ledger_.close(*job);
  }

  void give_up(const cluster::JobId& job, const base::Message& reason) {
    if (!ledger_.has(job)) {
      return;
    }
    os::log(os::LogLevel::warning, reason);
    if (steering().has_local_engines) {
      kept_here_.insert(job.game);
    } else {
      report({.game = job.game, .profile = job.profile}, mark_failed(*database_, job.game, reason));
      backlog_.drop(job.game);
    }
    ledger_.recall(job);
  }

  void report(const BulkJob& wanted, const JobOutcome& outcome) const {
    if (finished_) {
      finished_(wanted, outcome);
    }
  }

  void note_contact() {
    contact_at_ = Clock::now();
    std::unique_lock lock(mutex_);
    problem_.reset();
    if (std::exchange(state_, BrokerState::connected) != BrokerState::connected) {
      lock.unlock();
      os::log(os::LogLevel::info, {"broker.connected", {{"url", broker_.url()}}});
    }
  }

  void note_trouble(const base::Message& problem) {
    // Workers carry on through a short outage, so their games are not given to the local engines at once.
    if (Clock::now() - contact_at_ > worker_timeout_) {
      ledger_.recall_all();
    }
    std::unique_lock lock(mutex_);
    state_ = BrokerState::down;
    if (std::exchange(problem_, problem) != problem) {
      lock.unlock();
      os::log(os::LogLevel::warning, problem);
    }
  }

  bool is_kept_here(library::GameId game) const { return kept_here_.contains(game) && steering().has_local_engines; }

  Steering steering() const {
    const std::scoped_lock lock(mutex_);
    return steering_;
  }

  store::Database* database_;
  cluster::Broker broker_;
  std::chrono::seconds worker_timeout_;
  LibraryToken token_;
  decltype(Demand::finished) finished_;
  Ledger ledger_;

  // Only the loop's thread uses these.
  Backlog backlog_;
  cluster::Kit kit_;
  std::set<library::GameId> kept_here_;  // The workers have had their chance with them.
  Backoff reconnecting_ = Backoff::for_reconnecting();
  Clock::time_point contact_at_;
  bool was_stuck_ = false;

  mutable std::mutex mutex_;
  std::condition_variable_any engine_known_;
  Steering steering_;
  Clock::time_point started_by_;
  BrokerState state_ = BrokerState::connecting;
  std::optional<base::Message> problem_;
  Roster roster_;

  std::jthread thread_;  // Last, so that it ends before what it uses.
};

Dispatcher::Dispatcher(Application& app, Demand demand) : loop_(std::make_unique<Loop>(app, std::move(demand))) {}

Dispatcher::~Dispatcher() = default;

void Dispatcher::steer(const Steering& steering) { loop_->steer(steering); }

bool Dispatcher::is_starting() const { return loop_->is_starting(); }

RemoteCapacity Dispatcher::capacity() const { return loop_->capacity(); }

WorkersStatus Dispatcher::status() const { return loop_->status(); }

}  // namespace takeback::app
