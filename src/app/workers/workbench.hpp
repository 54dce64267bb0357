#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <stop_token>
#include <thread>

#include "cluster/result.hpp"
#include "cluster/worker_link.hpp"
#include "engine/pool.hpp"

namespace takeback::app {

/// The games that a worker has in hand, each on a thread and an engine of its own. For one thread.
class Workbench {
public:
  struct Task {
    cluster::TakenJob job;
    /// Read these two only once it has ended.
    cluster::Result result{};
    std::exception_ptr error{};
    std::atomic<bool> has_ended = false;
    std::jthread thread{};  ///< Last, so that erasing a task first stops its engine.
  };

  explicit Workbench(engine::Pool& engines) : engines_(&engines) {}

  /// A job that is in hand already only gets its new receipt.
  void start(cluster::TakenJob job, const cluster::WorkerIdentity& worker);
  /// Returns early once a task has ended.
  void wait(std::chrono::milliseconds time, const std::stop_token& stop);

  [[nodiscard]] std::list<Task>& tasks() { return tasks_; }

private:
  void perform(Task& task, const std::stop_token& stop);

  engine::Pool* engines_;
  std::mutex mutex_;
  std::condition_variable_any task_ended_;
  std::list<Task> tasks_;
};

}  // namespace takeback::app
