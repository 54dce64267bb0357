#include "cli/program_run.hpp"

#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace takeback::test {
namespace {

Words inherited_variables() {
  Words variables;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    if (const std::string_view text = *entry; !text.starts_with("TAKEBACK_") || text.starts_with("TAKEBACK_ENGINE=")) {
      variables.emplace_back(text);
    }
  }
  return variables;
}

std::vector<char*> pointers_to(Words& first, Words& then) {
  std::vector<char*> pointers;
  for (Words* words : {&first, &then}) {
    for (std::string& word : *words) {
      pointers.push_back(word.data());
    }
  }
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

ProgramRun::ProgramRun(const Words& arguments, const Words& variables, std::string_view input) {
  write_file(streams_ / "in", input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, (streams_ / "in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, S_IRWXU);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, S_IRWXU);

  Words name{TAKEBACK_PROGRAM};
  Words words = arguments;
  Words given = variables;
  Words inherited = inherited_variables();
  pid_t id = 0;
  const int error = posix_spawn(&id, TAKEBACK_PROGRAM, &actions, nullptr, pointers_to(name, words).data(),
                                pointers_to(given, inherited).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), TAKEBACK_PROGRAM);
  }
  id_ = id;
}

ProgramRun::~ProgramRun() {
  if (id_) {
    send(SIGKILL);
    waitpid(*id_, nullptr, 0);
  }
}

void ProgramRun::send(int signal) const {
  if (id_) {
    kill(*id_, signal);
  }
}

Outcome ProgramRun::wait() {
  int status = 0;
  waitpid(std::exchange(id_, std::nullopt).value(), &status, 0);
  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          .out = out_so_far(),
          .err = err_so_far()};
}

Words ProgramTest::on_library(Words arguments) const {
  arguments.insert(arguments.end(), {"--data", data().string()});
  return arguments;
}

Outcome ProgramTest::run(const Words& arguments, const Words& variables, std::string_view input) const {
  return ProgramRun(on_library(arguments), variables, input).wait();
}

nlohmann::json ProgramTest::json_of(Words arguments) const {
  arguments.emplace_back("--json");
  const Outcome outcome = run(arguments);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  return outcome.json();
}

std::string ProgramTest::file(std::string_view name, std::string_view bytes) const {
  write_file(folder_ / name, bytes);
  return folder_ / name;
}

}  // namespace takeback::test
