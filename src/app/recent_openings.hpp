#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "library/own_openings.hpp"
#include "library/scope.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// Keeps the games of the last scope until the library changes. Finding them is most of a step in the tree, and a walk
/// takes many steps in one scope. Safe to use from many threads.
class RecentOpenings {
public:
  std::shared_ptr<const library::OwnOpenings> load(const store::Reader& reader, const library::Scope& scope);

private:
  std::mutex mutex_;
  library::Scope scope_;
  std::int64_t revision_ = 0;
  std::shared_ptr<const library::OwnOpenings> openings_;
};

}  // namespace takeback::app
