#include "app/workers/workbench.hpp"

#include <algorithm>
#include <utility>

namespace takeback::app {

void Workbench::start(cluster::TakenJob job, const cluster::WorkerIdentity& worker) {
  const auto same = std::ranges::find_if(tasks_, [&](const Task& task) { return task.job.id == job.id; });
  if (same != tasks_.end()) {
    same->job.receipt = std::move(job.receipt);
    return;
  }
  Task& task = tasks_.emplace_back();
  task.job = std::move(job);
  task.result.worker = worker;
  task.thread = std::jthread([this, &task](const std::stop_token& stop) { perform(task, stop); });
}

void Workbench::wait(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  task_ended_.wait_for(lock, stop, time, [this] {
    return std::ranges::any_of(tasks_, [](const Task& task) { return task.has_ended.load(); });
  });
}

void Workbench::perform(Task& task, const std::stop_token& stop) {
  try {
    std::chrono::steady_clock::time_point start;
    const std::string engine = engines_->run(engine::Priority::bulk, stop, [&](facts::Searcher& searcher) {
      start = std::chrono::steady_clock::now();
      task.result.facts = analysis::analyze(task.job.game, task.job.id.profile, searcher);
    });
    task.result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (const std::string& announced = task.result.worker.kit.engine; engine != announced) {
      throw engine::UnusableEngine({"worker.engine_changed", {{"before", announced}, {"now", engine}}});
    }
  } catch (...) {
    task.error = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  task.has_ended = true;
  task_ended_.notify_all();
}

}  // namespace takeback::app
