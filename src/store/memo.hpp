#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <typeindex>
#include <utility>

#include "library/scope.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Keeps the results of queries that read every game, which are most of the cost of a report or a step in the tree.
/// They may read only the games, what is derived from them, and whose they are: triggers restamp the library when any
/// of that changes, in whichever process. Safe to use from many threads.
class Memo {
public:
  static constexpr std::size_t capacity = 24;

  /// The result for the reader's view of the library. A query is known by the type of its result, and its scope.
  /// Threads that ask at once wait for the first.
  template <class Result>
  std::shared_ptr<const Result> recall(const Reader& reader, const library::Scope& scope,
                                       Result (*query)(const Reader&, const library::Scope&)) {
    const std::shared_ptr<Entry> entry = entry_for(reader, typeid(Result), scope);
    const std::scoped_lock lock(entry->filling);
    if (!entry->result) {
      entry->result = std::make_shared<const Result>(query(reader, scope));
    }
    return std::static_pointer_cast<const Result>(entry->result);
  }

  void forget_unused_for(std::chrono::seconds time);

private:
  struct Entry {
    Entry(std::int64_t of_games, std::type_index of_result, library::Scope asked)
        : stamp(of_games), type(of_result), scope(std::move(asked)) {}

    std::int64_t stamp;
    std::type_index type;
    library::Scope scope;
    std::chrono::steady_clock::time_point used;
    std::mutex filling;
    std::shared_ptr<const void> result;
  };

  std::shared_ptr<Entry> entry_for(const Reader& reader, std::type_index type, const library::Scope& scope);

  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  // The latest used first.
};

}  // namespace takeback::store
