#include "support/engines.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <thread>

namespace takeback::test {

std::string engine_setting() {
  const char* const setting = std::getenv("TAKEBACK_ENGINE");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  return setting == nullptr ? "" : setting;
}

std::string ScriptedEngine::answering(std::string_view on_go) {
  return R"(while read -r line; do
case $line in
uci) echo 'id name Scripted 1.0'; echo uciok ;;
isready) echo readyok ;;
position*) position=$line ;;
go*) )" + std::string(on_go) +
         " ;;\nesac\ndone";
}

void ScriptedEngine::rewrite(std::string_view script) {
  const auto draft = folder_ / "draft";
  write_file(draft, "#!/bin/sh\necho $$ >>'" + (folder_ / "processes").string() + "'\n" + std::string(script) + '\n');
  std::filesystem::permissions(draft, std::filesystem::perms::owner_all);
  std::filesystem::rename(draft, path());
}

std::vector<pid_t> ScriptedEngine::processes() const {
  std::ifstream file(folder_ / "processes");
  return {std::istream_iterator<pid_t>(file), std::istream_iterator<pid_t>()};
}

bool is_running(pid_t process) {
  std::ifstream file("/proc/" + std::to_string(process) + "/stat");
  std::string status;
  // A process that has ended stays listed, in state Z, until its parent asks after it.
  return std::getline(file, status) && status.find(") Z") == std::string::npos;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(3);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace takeback::test
