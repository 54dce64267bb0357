#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstring>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

namespace takeback::os {
namespace {

// A tenth of a normal share: unnoticed by other programs, yet not starved by them.
constexpr int background_niceness = 10;
constexpr int exec_failed_status = 127;
constexpr std::size_t chunk_size = 4096;
constexpr std::size_t max_line_length = 65'536;
constexpr std::size_t error_tail_length = 300;
// How soon a wait notices a stop request.
constexpr std::chrono::milliseconds poll_interval{20};

[[noreturn]] void throw_errno(int number) { throw std::system_error(number, std::generic_category()); }

// Sockets, not pipes: writing to a dead child can then be told not to raise SIGPIPE.
std::pair<base::Descriptor, base::Descriptor> connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno(errno);
  }
  return {base::Descriptor(ends[0]), base::Descriptor(ends[1])};
}

// The kernel sends the parent-death signal when the *thread* that forked ends, so one lasting thread forks for all.
class ForkingThread {
public:
  pid_t run(std::packaged_task<pid_t()> task) {
    auto result = task.get_future();
    {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
    }
    wake_.notify_one();
    return result.get();
  }

private:
  void serve(const std::stop_token& stop) {
    // Signals are for whichever thread the program chooses.
    sigset_t all{};
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);

    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
      tasks_.front()();
      tasks_.pop_front();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::packaged_task<pid_t()>> tasks_;
  std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

struct ChildSetup {
  char* const* command;  // the path, the arguments and a null
  pid_t parent;
  int channel;
  int errors;
  int exec_report;  // closed by a successful exec; otherwise gets errno
};

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void become_child(const ChildSetup& setup) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // NOLINT(cppcoreguidelines-pro-type-vararg)
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
  if (getppid() != setup.parent) {
    _exit(exec_failed_status);
  }

  sigset_t none{};
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  dup2(setup.channel, STDIN_FILENO);
  dup2(setup.channel, STDOUT_FILENO);
  dup2(setup.errors, STDERR_FILENO);

  execv(setup.command[0], setup.command);
  const int reason = errno;
  send(setup.exec_report, &reason, sizeof reason, MSG_NOSIGNAL);
  _exit(exec_failed_status);
}

pid_t fork_child(const ChildSetup& setup) {
  static ForkingThread forking_thread;
  return forking_thread.run(std::packaged_task<pid_t()>([&setup] {
    const pid_t id = fork();
    if (id < 0) {
      throw_errno(errno);
    }
    if (id == 0) {
      become_child(setup);
    }
    return id;
  }));
}

// Appends what is waiting. False once the other end is closed.
bool receive(const base::Descriptor& from, std::string& text) {
  std::array<char, chunk_size> chunk{};
  const ssize_t count = recv(from.get(), chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (count > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(count));
  }
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

bool is_readable(const base::Descriptor& descriptor) {
  pollfd watched{.fd = descriptor.get(), .events = POLLIN, .revents = 0};
  return poll(&watched, 1, 0) > 0;
}

std::optional<ReadFailure> reason_to_give_up(Process::Deadline deadline, const std::stop_token& stop) {
  if (stop.stop_requested()) {
    return ReadFailure::stopped;
  }
  return std::chrono::steady_clock::now() >= deadline ? std::optional(ReadFailure::timed_out) : std::nullopt;
}

std::string last_line(std::string text) {
  text.erase(text.find_last_not_of(" \r\n") + 1);
  text.erase(0, text.find_last_of('\n') + 1);
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  return text;
}

}  // namespace

Process::Process(const std::string& path, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), path);
  std::vector<char*> command(arguments.size() + 1, nullptr);
  std::ranges::transform(arguments, command.begin(), [](std::string& word) { return word.data(); });

  base::Descriptor exec_report;
  {
    base::Descriptor child_channel;
    base::Descriptor child_errors;
    base::Descriptor child_report;
    std::tie(channel_, child_channel) = connected_pair();
    std::tie(errors_, child_errors) = connected_pair();
    std::tie(exec_report, child_report) = connected_pair();
    id_ = fork_child({.command = command.data(),
                      .parent = getpid(),
                      .channel = child_channel.get(),
                      .errors = child_errors.get(),
                      .exec_report = child_report.get()});
  }
  int reason = 0;
  while (recv(exec_report.get(), &reason, sizeof reason, MSG_WAITALL) < 0 && errno == EINTR) {
  }
  if (reason != 0) {
    kill_and_wait();
    throw_errno(reason);
  }
}

Process::~Process() { kill_and_wait(); }

void Process::lower_priority() const {
  // By group, since each thread has a priority of its own.
  setpriority(PRIO_PGRP, static_cast<id_t>(id_), std::max(background_niceness, getpriority(PRIO_PROCESS, 0)));
}

void Process::write_line(std::string_view line, Deadline deadline) {
  const std::string text = std::string(line) + '\n';
  std::string_view rest = text;
  while (!rest.empty() && std::chrono::steady_clock::now() < deadline) {
    const ssize_t count = send(channel_.get(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN || errno == EINTR) {
      std::this_thread::sleep_for(poll_interval);
    } else {
      return;
    }
  }
}

tl::expected<void, ReadFailure> Process::write(std::string_view bytes, Deadline deadline, const std::stop_token& stop) {
  while (!bytes.empty()) {
    if (const auto failure = reason_to_give_up(deadline, stop)) {
      return tl::unexpected(*failure);
    }
    const ssize_t count = send(channel_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN || errno == EINTR) {
      await(true);
    } else {
      return tl::unexpected(ReadFailure::closed);
    }
  }
  return {};
}

tl::expected<std::string, ReadFailure> Process::read_line(Deadline deadline, const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    if (std::chrono::steady_clock::now() >= deadline) {
      return tl::unexpected(ReadFailure::timed_out);
    }

    const std::size_t end = std::min(unread_.find('\n'), max_line_length);
    if (end < unread_.size()) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      if (line.ends_with('\r')) {
        line.pop_back();
      }
      return line;
    }
    if (closed_) {
      return tl::unexpected(ReadFailure::closed);
    }
    await(false);
  }
  return tl::unexpected(ReadFailure::stopped);
}

tl::expected<Ending, ReadFailure> Process::finish(Deadline deadline, const std::stop_token& stop) {
  shutdown(channel_.get(), SHUT_WR);
  while (!closed_ || !has_exited()) {
    if (const auto failure = reason_to_give_up(deadline, stop)) {
      return tl::unexpected(*failure);
    }
    await(false);
  }
  const int status = kill_and_wait();
  while (errors_.is_open() && is_readable(errors_) && !reason_to_give_up(deadline, stop)) {
    receive_errors();
  }
  return Ending{.succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0,
                .output = std::exchange(unread_, {}),
                .how = describe(status)};
}

std::string Process::end() { return describe(kill_and_wait()); }

// Waits a moment for the child, and takes in what it wrote.
void Process::await(bool wants_to_write) {
  const auto events = static_cast<short>((closed_ ? 0 : POLLIN) | (wants_to_write ? POLLOUT : 0));
  std::array<pollfd, 2> watched{{{.fd = events == 0 ? -1 : channel_.get(), .events = events, .revents = 0},
                                 {.fd = errors_.get(), .events = POLLIN, .revents = 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(poll_interval.count()));
  if (!closed_ && watched[0].revents != 0) {
    closed_ = !receive(channel_, unread_);
  }
  if (watched[1].revents != 0) {
    receive_errors();
  }
}

// The child stays to be waited for, so that its group's id cannot yet belong to another.
bool Process::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

std::string Process::describe(int status) {
  receive_errors();
  const std::string how =
      // NOLINTNEXTLINE(concurrency-mt-unsafe): returns a constant for every real signal
      WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit status " + std::to_string(WEXITSTATUS(status));
  const std::string words = last_line(error_tail_);
  return words.empty() ? how : how + ": " + words;
}

void Process::receive_errors() {
  if (!receive(errors_, error_tail_)) {
    errors_ = base::Descriptor();
  }
  if (error_tail_.size() > error_tail_length) {
    error_tail_.erase(0, error_tail_.size() - error_tail_length);
  }
}

int Process::kill_and_wait() {
  int status = 0;
  if (id_ < 0) {
    return status;
  }
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // in case it has left its group
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = -1;
  return status;
}

}  // namespace takeback::os
