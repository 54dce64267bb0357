#pragma once

#include <stop_token>
#include <thread>

#include "app/application.hpp"

namespace takeback::app {

/// Sends each player's mail when it is due, for as long as it exists. The application must outlive it.
class MailScheduler {
public:
  explicit MailScheduler(Application& application);

private:
  std::jthread worker_;
};

}  // namespace takeback::app
