#include "app/preparer.hpp"

#include <exception>
#include <utility>

#include "app/exercises.hpp"

namespace takeback::app {
namespace {

/// An engine that is given back goes to the analysis for a whole game, so it is kept for a few checks.
constexpr int checks_in_a_turn = 4;
constexpr int turns_for_a_plan = 3;

}  // namespace

Preparer::Preparer(Application& application)
    : application_(&application), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Preparer::prepare(Plan plan) {
  const std::scoped_lock lock(mutex_);
  plan_ = std::move(plan);
  has_new_plan_ = true;
  asked_.notify_one();
}

void Preparer::expect_answers() {
  const std::scoped_lock lock(mutex_);
  expects_answers_ = true;
  asked_.notify_one();
}

void Preparer::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stop, [this] { return has_new_plan_ || expects_answers_; }) && !stop.stop_requested()) {
    const bool has_plan = std::exchange(has_new_plan_, false);
    const bool expects_answers = std::exchange(expects_answers_, false);
    lock.unlock();
    try {
      if (expects_answers) {
        application_->engines().run(engine::Priority::interactive, stop, [](facts::Searcher& /*started*/) {});
      }
      if (has_plan) {
        follow_plan(stop);
      }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): whoever needs the result meets the same error.
    }
    lock.lock();
  }
}

void Preparer::follow_plan(const std::stop_token& stop) {
  engine::Pool& engines = application_->engines();
  for (int turn = 0; turn < turns_for_a_plan && next_to_check(); ++turn) {
    application_->database().require_writable();
    const std::string engine = engines.identify(stop).name;
    engines.run(engine::Priority::bulk, stop, [&](facts::Searcher& searcher) {
      for (int made = 0; made < checks_in_a_turn; ++made) {
        const auto id = next_to_check();
        if (!id) {
          return;
        }
        check_exercise(application_->database(), *id, searcher, engine);
      }
    });
  }
}

std::optional<library::ExerciseId> Preparer::next_to_check() {
  std::unique_lock lock(mutex_);
  const Plan plan = plan_;
  lock.unlock();
  const std::vector<library::ExerciseId> ids = plan(application_->database().read());
  return ids.empty() ? std::nullopt : std::optional(ids.front());
}

}  // namespace takeback::app
