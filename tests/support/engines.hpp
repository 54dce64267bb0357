#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "support/paths.hpp"

namespace takeback::test {

/// The setting that names the engine under test: TAKEBACK_ENGINE, or empty for the default Stockfish.
std::string engine_setting();

/// A shell script in the place of an engine, which notes the id of each process that runs it.
class ScriptedEngine {
public:
  explicit ScriptedEngine(std::string_view script) { rewrite(script); }

  /// A script that becomes the program at `path`.
  static std::string becoming(const std::string& path) { return "exec '" + path + "'"; }
  /// A script that greets like an engine, and runs `on_go` for each search, with the last position in $position.
  static std::string answering(std::string_view on_go);

  void rewrite(std::string_view script);

  [[nodiscard]] std::string path() const { return folder_ / "engine"; }
  /// In the order in which they started.
  [[nodiscard]] std::vector<pid_t> processes() const;

private:
  TempDir folder_;
};

bool is_running(pid_t process);

/// Waits for `condition`, and gives up only after far longer than it can take.
bool eventually(const std::function<bool()>& condition);

}  // namespace takeback::test
