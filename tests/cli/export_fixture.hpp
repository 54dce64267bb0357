#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/program_run.hpp"

namespace takeback::cli {

inline std::string pgn_case(const std::string& name) { return test::source_path("tests/fixtures/pgn-cases/" + name); }

/// One field of each move of a review.
inline nlohmann::json of_each_move(const nlohmann::json& review, const std::string& field) {
  nlohmann::json values = nlohmann::json::array();
  for (const nlohmann::json& move : review["moves"]) {
    values.push_back(move[field]);
  }
  return values;
}

inline std::string uci_moves(const nlohmann::json& review) {
  std::string text;
  for (const nlohmann::json& move : review["moves"]) {
    text += (text.empty() ? "" : " ") + move["uci"].get<std::string>();
  }
  return text;
}

/// Looks at the library through its export.
class ExportFixture : public test::ProgramTest {
protected:
  [[nodiscard]] std::string exported(const std::string& format) const {
    const test::Outcome outcome = run({"export", "--format", format});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    return outcome.out;
  }

  [[nodiscard]] std::vector<nlohmann::json> reviews() const {
    std::vector<nlohmann::json> all;
    std::istringstream lines(exported("jsonl"));
    for (std::string line; std::getline(lines, line);) {
      all.push_back(nlohmann::json::parse(line));
    }
    return all;
  }

  void import_text(std::string_view text) const { ASSERT_EQ(run({"import", "-"}, {}, text).exit_code, 0); }
};

}  // namespace takeback::cli
