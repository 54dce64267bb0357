#include <filesystem>

#include "app/settings.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class Usage : public test::ProgramTest {};

TEST_F(Usage, EveryCommandHasHelpInWords) {
  const test::Outcome overview = run({"--help"});
  EXPECT_EQ(overview.exit_code, 0);
  for (const Command& command : all_commands()) {
    EXPECT_THAT(overview.out, HasSubstr("  " + std::string(command.name) + " "));
    const test::Outcome help = run({std::string(command.name), "--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("takeback " + std::string(command.name)), Not(HasSubstr(".help."))));
  }
  EXPECT_THAT(run({"--version"}).out, StartsWith("Takeback "));
  EXPECT_FALSE(std::filesystem::exists(data()));
}

TEST_F(Usage, TheManualHasEveryCommandFlagAndSetting) {
  const std::string commands = test::read_file(test::source_path("docs/commands.md"));
  for (const Command& command : all_commands()) {
    EXPECT_THAT(commands, HasSubstr("`" + std::string(command.name)));
    for (const Parameter& parameter : command.parameters) {
      EXPECT_THAT(commands, HasSubstr(std::string(parameter.name))) << command.name;
    }
  }
  const std::string settings = test::read_file(test::source_path("docs/settings.md"));
  for (const app::SettingSpec& spec : app::setting_specs()) {
    EXPECT_THAT(settings, HasSubstr("| `" + std::string(spec.name) + "`"));
  }
}

TEST_F(Usage, WrongUsageExitsWithTwoAndNamesTheFault) {
  const std::vector<std::pair<test::Words, std::string>> cases{
      {{}, "--help"},
      {{"analyse-it"}, "analyse-it"},
      {{"games", "--colour"}, "--colour"},
      {{"import"}, "FILE"},
      {{"games", "--limit", "many"}, "many"},
      {{"games", "--limit", "0"}, "--limit"},
      {{"games", "--result", "won"}, "win, loss, draw"},
      {{"games", "--from", "2025-02-30"}, "2025-02-30"},
      {{"games", "--scheme", "elo"}, "standard, wpl, pawns, lichess"},
  };
  for (const auto& [words, fault] : cases) {
    const test::Outcome outcome = run(words);
    EXPECT_EQ(outcome.exit_code, 2) << fault;
    EXPECT_THAT(outcome.err, HasSubstr(fault));
    EXPECT_THAT(outcome.out, IsEmpty());
  }
}

TEST_F(Usage, SettingsMayStandBeforeTheCommand) {
  const test::Outcome outcome = test::ProgramRun({"--json", "--data", data(), "games"}).wait();
  EXPECT_EQ(outcome.out, "[]\n");
  EXPECT_TRUE(std::filesystem::exists(data() / "takeback.db"));
}

TEST_F(Usage, ADataFolderThatCannotBeMadeIsNamed) {
  const std::string folder = file("plain-file", "") + "/data";
  const test::Outcome outcome = test::ProgramRun({"games"}, {"TAKEBACK_DATA=" + folder}).wait();
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr(folder), HasSubstr("--data")));
}

TEST_F(Usage, TheDoctorPassesAWorkingMachine) {
  const auto report = json_of({"doctor"});
  EXPECT_EQ(report["ok"], true);
  EXPECT_THAT(report["checks"][1]["finding"]["text"].get<std::string>(), HasSubstr("Stockfish"));
}

TEST_F(Usage, TheDoctorNamesEachFault) {
  std::filesystem::create_directories(data());
  test::write_file(data() / "takeback.db", std::string(4096, 'x'));
  const test::Outcome outcome = run({"doctor", "--engine", data() / "no-such-engine"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("is damaged"), HasSubstr("no-such-engine")));
}

TEST(Printable, KeepsLettersAndDisarmsControls) {
  EXPECT_EQ(printable("Müller 王"), "Müller 王");
  EXPECT_EQ(printable("a\nb\x1b[2J\xc2\x9b\xff"), "a b\uFFFD[2J\uFFFD\uFFFD");
}

}  // namespace
}  // namespace takeback::cli
