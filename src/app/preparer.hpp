#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

#include "app/application.hpp"
#include "library/exercise.hpp"

namespace takeback::app {

/// Checks exercises in the background while the one before is being solved, so that nobody waits for a check.
/// It does nothing unasked, and reports no failure: an exercise that it could not check is set all the same, or fails
/// when it is opened. Safe to use from many threads.
class Preparer {
public:
  /// Which exercises to check, the most pressing first. It is asked again after each, since one may have failed.
  using Plan = std::function<std::vector<library::ExerciseId>(const store::Reader&)>;

  explicit Preparer(Application& application);

  /// Replaces the plan in hand.
  void prepare(Plan plan);
  /// Has the engine that judges answers started, which takes a moment, before the first answer comes.
  void expect_answers();

private:
  void work(const std::stop_token& stop);
  void follow_plan(const std::stop_token& stop);
  std::optional<library::ExerciseId> next_to_check();

  Application* application_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  Plan plan_;
  bool has_new_plan_ = false;
  bool expects_answers_ = false;
  std::jthread thread_;  // Last, so that it ends before what it uses.
};

}  // namespace takeback::app
