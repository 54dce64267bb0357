#include "text/catalogue.hpp"

#include <array>

#include <gmock/gmock.h>

namespace takeback::text {
namespace {

constexpr std::array<base::EmbeddedFile, 4> sample_files{{
    {"en/a.json", R"({"games": "{count, plural, one {# game} other {# games}}", "hello": "Hello, {name}."})"},
    {"en/b.json", R"({"port": "Port {port} isn't free", "rate": "{rate, number, percent}", "loss": "{loss} points"})"},
    {"pt-BR/a.json", R"({"hello": "Olá, {name}.", "port": "Porta {port"})"},
    {"ru/a.json", R"({"games": "{count, plural, one {# партия} few {# партии} other {# партий}}"})"},
}};

TEST(Catalogue, UsesTheClosestLanguageOrElseEnglish) {
  EXPECT_EQ(Catalogue("ru_UA.UTF-8", sample_files).language(), "ru");
  EXPECT_EQ(Catalogue("ja", sample_files).language(), "en");
}

TEST(Catalogue, KeepsOneCataloguePerLanguageHoweverItIsAskedFor) {
  EXPECT_EQ(&catalogue_for("en-GB"), &catalogue_for("en"));
  EXPECT_EQ(&catalogue_for("no such language"), &catalogue_for("en"));
}

TEST(Catalogue, FollowsThePluralRulesOfTheLanguage) {
  const Catalogue russian("ru", sample_files);
  EXPECT_EQ(russian.format({"games", {{"count", 21}}}), "21 партия");
  EXPECT_EQ(russian.format({"games", {{"count", 3}}}), "3 партии");
  EXPECT_EQ(russian.format({"games", {{"count", 11}}}), "11 партий");
}

TEST(Catalogue, GroupsDigitsOnlyWhereThePatternAsksForANumber) {
  const Catalogue catalogue(english, sample_files);
  EXPECT_EQ(catalogue.format({"games", {{"count", 1790}}}), "1,790 games");
  EXPECT_EQ(catalogue.format({"port", {{"port", 8000}}}), "Port 8000 isn't free");
  EXPECT_EQ(catalogue.format({"rate", {{"rate", 0.25}}}), "25%");
  EXPECT_EQ(catalogue.format({"loss", {{"loss", 12.5}}}), "12.5 points");
}

TEST(Catalogue, FallsBackToEnglishWithEnglishPlurals) {
  const Catalogue portuguese("pt-BR", sample_files);
  EXPECT_EQ(portuguese.format({"hello", {{"name", "Zoë"}}}), "Olá, Zoë.");
  EXPECT_EQ(portuguese.format({"games", {{"count", 0}}}), "0 games");
  EXPECT_EQ(portuguese.format({"port", {{"port", 80}}}), "Port 80 isn't free");
}

TEST(Catalogue, KeepsParametersAsText) {
  const Catalogue catalogue(english, sample_files);
  EXPECT_EQ(catalogue.format({"hello", {{"name", "{name} '#'"}}}), "Hello, {name} '#'.");
  EXPECT_EQ(catalogue.format({"hello", {{"name", "\xff"}}}), "Hello, \uFFFD.");
}

TEST(Catalogue, ShowsKeyAndParametersWhenItCannotFormat) {
  const Catalogue catalogue(english, sample_files);
  EXPECT_FALSE(catalogue.contains("absent"));
  EXPECT_EQ(catalogue.format({"absent", {{"file", "a.pgn"}}}), "absent file=a.pgn");
  EXPECT_EQ(catalogue.format({"games", {{"count", "many"}}}), "games count=many");
}

TEST(Catalogue, GivesMovesThePieceLettersOfTheLanguage) {
  constexpr std::array<base::EmbeddedFile, 3> files{{
      {"en/a.json", R"({"notation.pieces": "K Q R B N", "played": "{name}: {line_san}"})"},
      {"fr/a.json", R"({"notation.pieces": "R D T F C", "played": "{name} : {line_san}"})"},
      {"ru/a.json", R"({"notation.pieces": "Кр Ф Л С К"})"},
  }};
  const base::Message played{"played", {{"name", "Rob K"}, {"line_san", "1. Kb1 Rxb2+ 2. O-O-O bxa1=Q"}}};
  EXPECT_EQ(Catalogue("en", files).format(played), "Rob K: 1. Kb1 Rxb2+ 2. O-O-O bxa1=Q");
  EXPECT_EQ(Catalogue("fr", files).format(played), "Rob K : 1. Rb1 Txb2+ 2. O-O-O bxa1=D");
  EXPECT_EQ(Catalogue("ru", files).localise_san("Kf1 Nbd2 Bb5"), "Крf1 Кbd2 Сb5");
}

TEST(Catalogue, ReadsTheEmbeddedFilesByDefault) { EXPECT_EQ(Catalogue().format({"label.blunder"}), "Blunder"); }

}  // namespace
}  // namespace takeback::text
