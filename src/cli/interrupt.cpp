#include "cli/interrupt.hpp"

#include <array>
#include <csignal>

#include <semaphore.h>

namespace takeback::cli {
namespace {

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else.
sem_t signalled;

// Posting a semaphore is one of the few things that a handler may do, so a thread does the rest.
void on_signal(int /*number*/) { sem_post(&signalled); }

void handle_signals(void (*handler)(int)) {
  for (const int number : stopping_signals) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    // Under nohup, a closed terminal stays ignored.
    if (number != SIGHUP || action.sa_handler != SIG_IGN) {
      action.sa_handler = handler;
      action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
      sigaction(number, &action, nullptr);
    }
  }
}

}  // namespace

Interrupt::Interrupt() {
  sem_init(&signalled, 0, 0);
  handle_signals(on_signal);
  watcher_ = std::jthread([this](const std::stop_token& ending) {
    while (sem_wait(&signalled) != 0) {
    }
    if (!ending.stop_requested()) {
      source_.request_stop();
    }
  });
}

Interrupt::~Interrupt() {
  handle_signals(SIG_DFL);
  watcher_.request_stop();
  sem_post(&signalled);
}

}  // namespace takeback::cli
