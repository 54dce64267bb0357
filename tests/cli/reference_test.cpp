#include <regex>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/settings.hpp"
#include "cli/commands.hpp"
#include "cli/reference/completion.hpp"
#include "cli/reference/manual_page.hpp"

namespace takeback::cli {
namespace {

std::vector<std::string> offered(const std::vector<std::string>& before, std::string_view typed) {
  const std::vector<Command> commands = all_commands();
  const Completion completion = complete(commands, before, typed);
  std::vector<std::string> words(completion.offers_files ? 1 : 0, "any file");
  for (const Candidate& candidate : completion.candidates) {
    words.push_back(candidate.word);
  }
  return words;
}

using Offers = std::vector<std::string>;

TEST(Completing, FindsCommandsPastSettingsAndTheirValues) {
  EXPECT_EQ(offered({}, "imp"), Offers{"import"});
  EXPECT_EQ(offered({"--data", "games", "--json"}, "imp"), Offers{"import"});
  EXPECT_EQ(offered({"--data=here", "players"}, "remove-"), (Offers{"remove-name", "remove-account"}));
  EXPECT_EQ(offered({"players", "add"}, "re"), Offers{});
}

TEST(Completing, OffersACommandsOwnFlagsAndNoSecret) {
  EXPECT_THAT(offered({"analyze"}, "--pro"), testing::Contains("--profile"));
  EXPECT_THAT(offered({"games"}, "--pro"), testing::Not(testing::Contains("--profile")));
  EXPECT_THAT(offered({"analyze"}, ""), testing::IsSupersetOf({"--profile", "--limit"}));
  EXPECT_EQ(offered({"sync"}, "--lichess"), Offers{"--lichess-url"});
}

TEST(Completing, OffersTheValuesOfAFlag) {
  EXPECT_EQ(offered({"games", "--color"}, ""), (Offers{"white", "black"}));
  EXPECT_EQ(offered({"export"}, "--format=c"), Offers{"--format=csv"});
  EXPECT_EQ(offered({"--scheme"}, "li"), Offers{"lichess"});
  EXPECT_EQ(offered({"report", "--lang"}, "d"), Offers{"de"});
}

TEST(Completing, OffersFilesWhereOneMayStand) {
  EXPECT_EQ(offered({"import", "a.pgn", "-"}, "b"), Offers{"any file"});
  EXPECT_EQ(offered({"report", "--html"}, ""), Offers{"any file"});
  EXPECT_EQ(offered({"motifs", "a.csv"}, "b"), Offers{});
  EXPECT_EQ(offered({"review"}, "1"), Offers{});
}

TEST(ManualPage, NamesEveryCommandFlagAndSettingInWords) {
  const std::vector<Command> commands = all_commands();
  const std::string roff = manual_page(commands, text::Catalogue());
  const std::string page = std::regex_replace(roff, std::regex(R"(\\f[BIR]|\\(?=-))"), "");
  for (const Command& command : commands) {
    EXPECT_THAT(page, testing::HasSubstr(".SS \"" + std::string(command.name)));
    for (const Parameter& parameter : command.parameters) {
      EXPECT_THAT(page, testing::HasSubstr(".TP\n" + std::string(parameter.name)));
    }
  }
  for (const app::SettingSpec& spec : app::setting_specs()) {
    EXPECT_THAT(page, testing::HasSubstr(spec.variable() + '\n'));
    EXPECT_EQ(page.find(".TP\n" + spec.flag() + ' ') != std::string::npos, spec.secrecy == app::Secrecy::open);
    EXPECT_THAT(page, testing::Not(testing::HasSubstr(std::string(spec.help_key))));
  }
  EXPECT_THAT(page, testing::HasSubstr(".SS \"import FILE... [OPTION]...\""));
  EXPECT_THAT(page, testing::HasSubstr(".SS \"players merge PLAYER OTHER\""));
  EXPECT_THAT(page, testing::HasSubstr(".SS \"explain --fen VALUE --move VALUE [OPTION]...\""));
}

TEST(ManualPage, KeepsTextFromBeingReadAsRoff) {
  // A key that no catalogue has is printed as it is.
  const std::vector<Command> commands{{.name = "odd", .help_key = ".so a\\b --c"}};
  EXPECT_THAT(manual_page(commands, text::Catalogue()), testing::HasSubstr("\n\\&.so a\\eb \\-\\-c\n"));
}

}  // namespace
}  // namespace takeback::cli
