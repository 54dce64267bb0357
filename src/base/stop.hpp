#pragma once

#include <stop_token>

#include "base/error.hpp"

namespace takeback::base {

/// Ends work that has been asked to stop.
inline void obey(const std::stop_token& stop) {
  if (stop.stop_requested()) {
    throw Error(ErrorKind::unavailable, {"work.stopped"});
  }
}

}  // namespace takeback::base
