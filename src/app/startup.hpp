#pragma once

#include <functional>
#include <stop_token>

#include "store/database.hpp"

namespace takeback::app {

/// How to follow, and to end, the work of bringing an older library up to date. It can take many seconds.
struct Startup {
  std::stop_token stop{};
  store::OnUpgrade on_upgrade{};
  std::function<void(int done, int total)> on_deriving{};
};

}  // namespace takeback::app
