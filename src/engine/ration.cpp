#include "engine/ration.hpp"

#include <memory>
#include <thread>
#include <utility>

#include "base/sleep.hpp"
#include "engine/errors.hpp"

namespace takeback::engine {
namespace {

Ration*& ration_of_thread() {
  thread_local Ration* ration = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
  return ration;
}

base::Error out_of_time(std::chrono::milliseconds whole) {
  return {base::ErrorKind::unavailable,
          {"limits.engine_time", {{"seconds", std::chrono::ceil<std::chrono::seconds>(whole).count()}}}};
}

}  // namespace

// One job's place among the askers. Its time is taken from the ration when it ends.
class Ration::Turn {
public:
  explicit Turn(Ration& ration) : ration_(&ration), place_(++*ration.askers_) {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    --*ration_->askers_;
    ration_->left_ -= std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began_);
  }

  [[nodiscard]] bool has_room() const { return place_ <= ration_->most_askers_; }

private:
  Ration* ration_;
  int place_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

void Ration::apply_to(const std::function<void()>& work) {
  const auto restore = [outer = std::exchange(ration_of_thread(), this)](Ration*) { ration_of_thread() = outer; };
  const std::unique_ptr<Ration, decltype(restore)> until_the_end(this, restore);
  work();
}

void Ration::spend(const std::stop_token& stop, const std::function<void(const std::stop_token&)>& job) {
  Ration* const ration = ration_of_thread();
  if (ration == nullptr) {
    job(stop);
    return;
  }
  if (ration->left_.count() <= 0) {
    throw out_of_time(ration->whole_);
  }
  const Turn turn(*ration);
  if (!turn.has_room()) {
    throw base::Error(base::ErrorKind::unavailable, {"limits.engine_busy"});
  }
  std::stop_source either;
  const std::stop_callback on_stop(stop, [&] { either.request_stop(); });
  const std::jthread alarm([&either, left = ration->left_](const std::stop_token& done) {
    if (base::sleep_for(left, done)) {
      either.request_stop();
    }
  });
  try {
    job(either.get_token());
  } catch (const Stopped&) {
    if (stop.stop_requested()) {
      throw;
    }
    throw out_of_time(ration->whole_);
  }
}

}  // namespace takeback::engine
