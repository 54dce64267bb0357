#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "support/paths.hpp"

namespace takeback::test {

using Words = std::vector<std::string>;

struct Outcome {
  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }

  int exit_code = 0;  ///< Or minus the signal that ended it.
  std::string out;
  std::string err;
};

/// The real program, running. Of the TAKEBACK_ variables it inherits only the engine's.
class ProgramRun {
public:
  /// `variables` are such as "NO_COLOR=1".
  explicit ProgramRun(const Words& arguments, const Words& variables = {}, std::string_view input = {});
  ProgramRun(const ProgramRun&) = delete;
  ProgramRun& operator=(const ProgramRun&) = delete;
  ProgramRun(ProgramRun&&) = delete;
  ProgramRun& operator=(ProgramRun&&) = delete;
  ~ProgramRun();

  [[nodiscard]] std::string out_so_far() const { return read_file(streams_ / "out"); }
  [[nodiscard]] std::string err_so_far() const { return read_file(streams_ / "err"); }
  void send(int signal) const;
  Outcome wait();

private:
  TempDir streams_;
  std::optional<pid_t> id_;
};

/// A new data folder, and the program to run on it.
class ProgramTest : public testing::Test {
protected:
  [[nodiscard]] std::filesystem::path data() const { return folder_ / "data"; }
  /// The words, and --data.
  [[nodiscard]] Words on_library(Words arguments) const;
  [[nodiscard]] Outcome run(const Words& arguments, const Words& variables = {}, std::string_view input = {}) const;
  /// Runs a command that must succeed, with --json.
  [[nodiscard]] nlohmann::json json_of(Words arguments) const;
  /// Writes a file beside the data folder, and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view bytes) const;

private:
  TempDir folder_;
};

}  // namespace takeback::test
