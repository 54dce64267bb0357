#include "http/traffic.hpp"

namespace takeback::http {

void Traffic::count(const std::string& method, const std::string& pattern, Status status, Clock::duration taken) {
  const double seconds = std::chrono::duration<double>(taken).count();
  const std::scoped_lock lock(mutex_);
  Tally& tally = tallies_[{method, pattern}];
  ++tally.answers[status];
  tally.seconds += seconds;
  for (std::size_t bucket = 0; bucket < bucket_seconds.size(); ++bucket) {
    tally.within.at(bucket) += seconds <= bucket_seconds.at(bucket) ? 1 : 0;
  }
}

Traffic::Tallies Traffic::tallies() const {
  const std::scoped_lock lock(mutex_);
  return tallies_;
}

}  // namespace takeback::http
