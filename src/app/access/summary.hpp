#pragma once

#include <cstddef>

#include "app/access/access.hpp"
#include "base/message.hpp"

namespace takeback::app {

/// What can be said of a data folder's access without its server.
struct AccessSummary {
  [[nodiscard]] base::Message message() const;

  PasswordOrigin password = PasswordOrigin::none;
  std::size_t tokens = 0;
};

/// A server may have a `password` setting that this process lacks. What it had at its last start counts.
AccessSummary summarise_access(const Settings& settings);

}  // namespace takeback::app
