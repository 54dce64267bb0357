#include "store/memo.hpp"

#include <algorithm>

#include "store/query.hpp"

namespace takeback::store {

std::shared_ptr<Memo> make_memo() { return std::make_shared<Memo>(); }

std::shared_ptr<Memo::Entry> Memo::entry_for(const Reader& reader, std::type_index type, const library::Scope& scope) {
  const auto stamp = select_one<std::int64_t>(reader, "SELECT games_stamp FROM revision");
  const std::scoped_lock lock(mutex_);
  entries_.remove_if([&](const auto& entry) { return entry->stamp != stamp; });
  const auto found =
      std::ranges::find_if(entries_, [&](const auto& entry) { return entry->type == type && entry->scope == scope; });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    entries_.push_front(std::make_shared<Entry>(stamp, type, scope));
    entries_.resize(std::min(entries_.size(), capacity));
  }
  entries_.front()->used = std::chrono::steady_clock::now();
  return entries_.front();
}

void Memo::forget_unused_for(std::chrono::seconds time) {
  const auto cutoff = std::chrono::steady_clock::now() - time;
  const std::scoped_lock lock(mutex_);
  entries_.remove_if([&](const auto& entry) { return entry->used <= cutoff; });
}

}  // namespace takeback::store
