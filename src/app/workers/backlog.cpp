#include "app/workers/backlog.hpp"

namespace takeback::app {
namespace {

/// A new game waits so long, at most, for its place at the front.
constexpr std::chrono::seconds list_lifetime{2};
constexpr int games_listed_ahead = 512;

}  // namespace

void Backlog::refresh(int unavailable) {
  const auto now = std::chrono::steady_clock::now();
  const bool is_old = now - listed_at_ > list_lifetime;
  if (!is_old && !waiting_.empty()) {
    return;
  }
  const store::Reader reader = database_->read();
  const std::int64_t revision = store::revision(reader);
  // A game that was passed over, being in hand, may be free again without any change to the library.
  if (revision == listed_revision_ && (was_empty_ || !is_old)) {
    return;
  }
  const auto listed = listing_(reader, unavailable + games_listed_ahead);
  waiting_.assign(listed.begin(), listed.end());
  listed_at_ = now;
  listed_revision_ = revision;
  was_empty_ = listed.empty();
}

std::optional<BulkJob> Backlog::next() {
  if (waiting_.empty()) {
    return std::nullopt;
  }
  const BulkJob first = waiting_.front();
  waiting_.pop_front();
  return first;
}

void Backlog::drop(library::GameId game) {
  std::erase_if(waiting_, [&](const BulkJob& each) { return each.game == game; });
}

}  // namespace takeback::app
