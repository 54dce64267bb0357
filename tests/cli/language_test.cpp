#include <filesystem>

#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ChosenLanguage : public test::ProgramTest {};

TEST_F(ChosenLanguage, ComesFromTheFlagThenTheVariableThenTheFile) {
  std::filesystem::create_directories(data());
  test::write_file(data() / "config.toml", R"(lang = "es")");
  const auto said = [&](const test::Words& arguments, const test::Words& variables) {
    const test::Outcome outcome = run(arguments, variables);
    return outcome.out + outcome.err;
  };
  EXPECT_THAT(said({"games"}, {}), StartsWith("No se encontraron partidas."));
  EXPECT_THAT(said({"games"}, {"TAKEBACK_LANG=fr_CA.UTF-8"}), StartsWith("Aucune partie trouvée."));
  EXPECT_THAT(said({"games", "--lang", "ru"}, {"TAKEBACK_LANG=fr"}), StartsWith("Партий не найдено."));
}

TEST_F(ChosenLanguage, IsThatOfTheHelpToo) {
  EXPECT_THAT(run({"--lang=de", "--help"}).out, HasSubstr("Die Version ausgeben"));
}

TEST_F(ChosenLanguage, MustHaveACatalogue) {
  const test::Outcome outcome = run({"games", "--lang", "klingon"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("de, en, es"));
}

}  // namespace
}  // namespace takeback::cli
