#include "library/names.hpp"

#include <gmock/gmock.h>

#include "library/exercise.hpp"
#include "library/ids.hpp"
#include "library/name_tally.hpp"

namespace takeback::library {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

NameTally tally_of(std::initializer_list<std::pair<const char*, const char*>> pairings) {
  NameTally tally;
  for (const auto& [white, black] : pairings) {
    tally.count({.players = {.white = {.name = white}, .black = {.name = black}}});
  }
  return tally;
}

auto named(const char* name) { return Field(&NameCount::name, name); }

TEST(Names, FoldingDropsCaseAccentsAndExtraSpace) {
  EXPECT_EQ(fold("  MÜLLER,\tJosé "), "muller, jose");
  EXPECT_EQ(fold("Иванов"), "иванов");
}

TEST(Names, OrderDoesNotMatterAndInitialsAbbreviate) {
  EXPECT_EQ(compare_names("Doe, Jane", "jane doe"), Likeness::same);
  EXPECT_EQ(compare_names("doe,J", "Jane Doe"), Likeness::abbreviated);
  EXPECT_EQ(compare_names("Doe, Jane", "Doe,Ja"), Likeness::abbreviated);
  for (const std::string_view other : {"Doe, John", "Doe,K", "J. D.", "Jane Roe", "janedoe"}) {
    EXPECT_EQ(compare_names("Jane Doe", other), Likeness::different) << other;
  }
  EXPECT_EQ(compare_names("Guest 1", "Guest 12"), Likeness::different);
}

TEST(NameTally, TheMainPlayerIsCountedOverAllSpellings) {
  const NameTally tally = tally_of({{"Doe, Jane", "Roe"}, {"Roe", "Jane Doe"}, {"doe,J", "Poe"}, {"Moe", "DOE, JANE"}});
  EXPECT_THAT(tally.main_player(), ElementsAre(NameCount{"Doe, Jane", 2}, named("Jane Doe"), named("doe,J")));
}

TEST(NameTally, AShortFormThatFitsTwoPeopleIsNobodys) {
  const NameTally tally = tally_of({{"Jane Doe", "John Doe"}, {"Jane Doe", "Roe"}, {"doe,J", "Poe"}});
  EXPECT_THAT(tally.spellings_of("Doe, Jane"), ElementsAre(named("Jane Doe")));
}

TEST(NameTally, AnOpponentWithALikeNameIsSomeoneElse) {
  const NameTally tally = tally_of({{"Wang, Yue", "Roe"}, {"Poe", "Wang, Yue"}, {"Wang, Yu", "Wang, Yue"}});
  EXPECT_THAT(tally.main_player(), ElementsAre(named("Wang, Yue")));
  EXPECT_THAT(tally.spellings_of("Yue Wang"), ElementsAre(named("Wang, Yue")));
  EXPECT_THAT(tally.spellings_of("Wang, Yu"), ElementsAre(named("Wang, Yu")));
}

TEST(NameTally, AWordMoreOrLessCountsOnlyForWantOfAnyOtherSpelling) {
  const NameTally tally = tally_of({{"Doe, Jane", "Roe, Rick"}, {"Jane", "Poe"}, {"Jane Doe Jr", "Moe"}});
  EXPECT_THAT(tally.spellings_of("Jane Doe"), ElementsAre(named("Doe, Jane")));
  EXPECT_THAT(tally.spellings_of("Roe"), ElementsAre(named("Roe, Rick")));
}

TEST(NameTally, ATieOrAMinorityIsUnclear) {
  EXPECT_THAT(tally_of({{"Doe", "Roe"}, {"Roe", "Doe"}}).main_player(), IsEmpty());
  EXPECT_THAT(tally_of({{"Doe", "Roe"}, {"Doe", "Poe"}, {"Moe", "Loe"}, {"Zoe", "Joe"}}).main_player(), IsEmpty());
}

TEST(NameTally, PlaceholdersAreNobody) {
  const NameTally tally = tally_of({{"Doe", "lichess AI level 3"}, {"lichess AI level 3", "Doe"}, {"?", "NN"}});
  EXPECT_THAT(tally.most_frequent(5), ElementsAre(named("Doe")));
}

TEST(Ids, AnExerciseIsADrillAndAPosition) {
  for (const char* const text : {"12-7", "p12-7", "s12-7", "f12-7", "l00sHx"}) {
    EXPECT_EQ(to_string(ExerciseId::parse(text).value()), text);
  }
  EXPECT_EQ(ExerciseId::parse("s12-7")->drill, Drill::safety);
  for (const char* const text : {"", "l", "x12-7", "s", "l../a", "ss12-7"}) {
    EXPECT_EQ(ExerciseId::parse(text), std::nullopt) << text;
  }
}

TEST(Ids, APuzzleIsAGameAndAPly) {
  const PuzzleId id{.game = GameId{12}, .ply = 7};
  EXPECT_EQ(PuzzleId::parse(to_string(id)), id);
  for (const std::string_view text : {"", "12", "12-", "-7", "a-7"}) {
    EXPECT_EQ(PuzzleId::parse(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace takeback::library
