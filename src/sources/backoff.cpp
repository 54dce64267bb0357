#include "sources/backoff.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace takeback::sources {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr seconds first_wait{1};
constexpr seconds lichess_rate_limit_pause{60};
constexpr seconds longest_wait{300};
constexpr int jitter_divisor = 4;

int retries_allowed(net::Cause cause) {
  constexpr int while_busy = 5;
  switch (cause) {
    case net::Cause::untrusted:
    case net::Cause::oversized: return 0;
    case net::Cause::unreachable: return 1;
    case net::Cause::silent:
    case net::Cause::garbled: return 2;
    case net::Cause::cut:
    case net::Cause::server_error:
    case net::Cause::rate_limited: return while_busy;
  }
  return 0;
}

}  // namespace

seconds least_pause(game::Site site, const net::Setback& setback) {
  const bool lichess_limit = site == game::Site::lichess && setback.cause() == net::Cause::rate_limited;
  return std::max(first_wait, setback.retry_after().value_or(lichess_limit ? lichess_rate_limit_pause : first_wait));
}

std::optional<milliseconds> Backoff::next_wait(const net::Setback& setback) {
  if (failures_ >= retries_allowed(setback.cause())) {
    return std::nullopt;
  }
  const seconds least = least_pause(site_, setback);
  const int growth = 1 << failures_++;
  const seconds wait = setback.retry_after() ? std::max(least, first_wait * growth) : least * growth;
  if (wait > longest_wait) {
    return std::nullopt;
  }
  random_ = base::scramble(random_);
  const auto spread = static_cast<std::uint64_t>(milliseconds(wait).count() / jitter_divisor);
  return wait + milliseconds(random_ % (spread + 1));
}

}  // namespace takeback::sources
