#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <stop_token>

namespace takeback::engine {

/// The engine time that one piece of work, such as a request, may use. Waiting for an engine counts. It belongs to the
/// thread and is not passed along, so that no path to the pool can forget it.
class Ration {
public:
  /// Work that is using or awaiting an engine counts itself in `askers`, and is refused if there are too many.
  Ration(std::chrono::milliseconds time, std::atomic<int>& askers, int most_askers)
      : whole_(time), left_(time), askers_(&askers), most_askers_(most_askers) {}

  /// Calls `work`, whose jobs on this thread draw on the ration.
  void apply_to(const std::function<void()>& work);

  /// Calls `job` with a token that also stops when this thread's ration, if it has one, runs out. Throws base::Error
  /// in place of the Stopped that follows.
  static void spend(const std::stop_token& stop, const std::function<void(const std::stop_token&)>& job);

private:
  class Turn;

  std::chrono::milliseconds whole_;
  std::chrono::milliseconds left_;
  std::atomic<int>* askers_;
  int most_askers_;
};

}  // namespace takeback::engine
