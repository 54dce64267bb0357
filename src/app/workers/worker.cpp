#include "app/workers/worker.hpp"

#include <array>
#include <climits>
#include <map>
#include <optional>
#include <utility>

#include <unistd.h>

#include "app/application.hpp"
#include "app/workers/backoff.hpp"
#include "app/workers/broker_settings.hpp"
#include "app/workers/workbench.hpp"
#include "base/sleep.hpp"
#include "os/log.hpp"

namespace takeback::app {
namespace {

std::string name_of_worker(const Settings& settings) {
  std::array<char, HOST_NAME_MAX + 1> host{};
  gethostname(host.data(), host.size() - 1);
  return settings.worker_name.empty() ? host.data() : settings.worker_name;
}

class Worker {
public:
  Worker(const Settings& settings, std::stop_token stop, std::function<void(const base::Message&)> tell)
      : broker_(broker_of(settings)),
        stop_(std::move(stop)),
        tell_(std::move(tell)),
        engines_(engine_settings(settings)),
        identity_{.id = cluster::random_token(),
                  .name = name_of_worker(settings),
                  .kit = cluster::Kit::with_engine(engines_.identify(stop_).name)},
        bench_(engines_) {}

  WorkerTotals run() {
    tell_({"worker.started", {{"name", identity_.name}, {"engine", identity_.kit.engine}, {"cores", cores()}}});
    std::stop_source hang_up;
    std::jthread countdown;
    const std::stop_callback on_stop(stop_, [&] {
      countdown = std::jthread([&](const std::stop_token& finished) {
        base::sleep_for(time_for_farewell, finished);
        hang_up.request_stop();
      });
    });
    while (is_running()) {
      try {
        Link link(broker_, identity_, hang_up.get_token());
        serve(link);
        take_leave(link);
      } catch (const base::Error& error) {
        if (!has_connected_ && error.kind() == base::ErrorKind::invalid_input) {
          throw;
        }
        outlast(error);
      }
    }
    if (engine_failure_) {
      std::rethrow_exception(engine_failure_);
    }
    return totals_;
  }

private:
  using Clock = std::chrono::steady_clock;
  using Link = cluster::WorkerLink;
  using Task = Workbench::Task;

  static constexpr std::chrono::seconds report_interval{1};
  static constexpr std::chrono::milliseconds job_wait{400};
  /// After it, a broker that hangs is hung up on, and gives the jobs to others in its own time.
  static constexpr std::chrono::seconds time_for_farewell{2};
  static constexpr std::chrono::seconds time_for_an_answer{5};
  static constexpr std::chrono::minutes engine_idle_time{5};

  void serve(Link& link) {
    const auto connected_at = Clock::now();
    Clock::time_point next_report;
    for (hand_in(link); is_running(); hand_in(link)) {
      if (Clock::now() >= next_report) {
        report(link);
        link.join_queue();
        engines_.retire_idle(engine_idle_time);
        next_report = Clock::now() + report_interval;
      }
      note_contact();
      hear_servers(link, Clock::now() - connected_at);
      std::optional<cluster::TakenJob> job;
      if (link.has_joined() && std::ssize(bench_.tasks()) < cores() && Clock::now() >= rest_until_) {
        job = link.take(job_wait);
      } else {
        bench_.wait(job_wait, stop_);
      }
      // First, since a job may have been recalled and then offered again.
      drop_recalled(link);
      if (job) {
        bench_.start(std::move(*job), identity_);
      }
      reconnecting_.reset();
    }
  }

  void note_contact() {
    if (!has_connected_ || problem_) {
      tell_({"broker.connected", {{"url", broker_.url()}}});
    }
    has_connected_ = true;
    problem_.reset();
  }

  void take_leave(Link& link) {
    link.leave_queue();
    for (Task& task : bench_.tasks()) {
      task.thread.request_stop();
      link.acknowledge(task.job, cluster::Acknowledgement::hand_back);
    }
    link.send({.worker = identity_, .cores = 0});
    link.flush();
  }

  void report(Link& link) {
    cluster::Report report{.worker = identity_, .cores = cores(), .is_failing = is_failing_};
    for (const Task& task : bench_.tasks()) {
      link.acknowledge(task.job, cluster::Acknowledgement::in_progress);
      report.in_hand.push_back(task.job.id);
    }
    link.send(report);
  }

  void hear_servers(Link& link, Clock::duration connected_for) {
    for (const cluster::Terms& terms : link.terms()) {
      if (std::exchange(server_kits_[terms.library], terms.kit) == terms.kit) {
        continue;
      }
      if (const auto refusal = cluster::refusal(identity_.name, identity_.kit, terms.kit)) {
        os::log(os::LogLevel::error, *refusal);
      } else {
        tell_({"worker.accepted", {{"library", terms.library}}});
      }
    }
    if (server_kits_.empty() && connected_for > time_for_an_answer && !std::exchange(has_told_of_silence_, true)) {
      tell_({"worker.no_server"});
    }
  }

  void drop_recalled(Link& link) {
    for (const cluster::JobId& recalled : link.recalls()) {
      bench_.tasks().remove_if([&](const Task& task) {
        if (task.job.id == recalled) {
          link.acknowledge(task.job, cluster::Acknowledgement::done);
        }
        return task.job.id == recalled;
      });
    }
  }

  // If the link fails, the task stays, and is handed in on the next.
  void hand_in(Link& link) {
    std::list<Task>& tasks = bench_.tasks();
    for (auto task = tasks.begin(); task != tasks.end();) {
      if (!task->has_ended) {
        ++task;
        continue;
      }
      if (task->error) {
        link.acknowledge(task->job, cluster::Acknowledgement::hand_back);
        note_failure(task->error);
      } else {
        deliver(link, *task);
      }
      task = tasks.erase(task);
    }
  }

  void deliver(Link& link, const Task& task) {
    const cluster::JobId& id = task.job.id;
    if (!link.deliver(task.job, cluster::encode_result(id, task.job.game.start.variant(), task.result))) {
      os::log(os::LogLevel::warning, {"workers.too_large", {{"game", library::to_string(id.game)}}});
      return;
    }
    ++totals_.games;
    totals_.nodes += task.result.facts.nodes;
    is_failing_ = false;
    resting_.reset();
    os::log(os::LogLevel::info,
            {"worker.finished", {{"game", library::to_string(id.game)}, {"profile", base::name_of(id.profile)}}});
  }

  void note_failure(const std::exception_ptr& error) {
    try {
      std::rethrow_exception(error);
    } catch (const engine::UnusableEngine&) {
      engine_failure_ = error;
    } catch (const base::Error& failure) {
      os::log(os::LogLevel::warning, failure.message());
    } catch (const std::exception& fault) {
      os::log(os::LogLevel::error, {"analysis.internal_error", {{"cause", fault.what()}}});
    }
    // The fault may be this machine's, which must then not use up the tries of one game after another.
    is_failing_ = true;
    rest_until_ = Clock::now() + resting_.next();
  }

  void outlast(const base::Error& error) {
    if (is_running() && std::exchange(problem_, error.message()) != error.message()) {
      os::log(os::LogLevel::warning, error.message());
    }
    base::sleep_for(reconnecting_.next(), stop_);
  }

  [[nodiscard]] bool is_running() const { return !stop_.stop_requested() && !engine_failure_; }
  [[nodiscard]] int cores() const { return engines_.sizing().jobs; }

  cluster::Broker broker_;
  std::stop_token stop_;
  std::function<void(const base::Message&)> tell_;
  engine::Pool engines_;
  cluster::WorkerIdentity identity_;
  Workbench bench_;
  WorkerTotals totals_;

  std::map<std::string, cluster::Kit> server_kits_;  // By library.
  bool has_told_of_silence_ = false;
  bool has_connected_ = false;
  std::optional<base::Message> problem_;
  Backoff reconnecting_ = Backoff::for_reconnecting();

  bool is_failing_ = false;
  Clock::time_point rest_until_;
  Backoff resting_{std::chrono::milliseconds(250), std::chrono::minutes(1)};
  std::exception_ptr engine_failure_;
};

}  // namespace

WorkerTotals run_worker(const Settings& settings, const std::stop_token& stop,
                        const std::function<void(const base::Message&)>& tell) {
  if (settings.jobs == 0) {
    throw base::Error(base::ErrorKind::usage, {"worker.no_jobs"});
  }
  try {
    return Worker(settings, stop, tell).run();
  } catch (const engine::Stopped&) {
    return {};
  }
}

}  // namespace takeback::app
