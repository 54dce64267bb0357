// Whole sentences in each language, where gender, case and number must agree.
#include <gtest/gtest.h>

#include "text/catalogue.hpp"

namespace takeback::text {
namespace {

std::string said_in(std::string_view language, const base::Message& message) {
  return catalogue_for(language).format(message);
}

base::Message ignored_threat(const char* attacker, const char* piece) {
  return {"explain.bad.ignored_threat",
          {{"attacker", attacker},
           {"attacker_square", "d4"},
           {"piece", piece},
           {"piece_square", "f6"},
           {"move_san", "Kh8"}}};
}

TEST(Grammar, AgreesWithAMasculineAttackerAndAFeminineVictim) {
  const base::Message message = ignored_threat("bishop", "queen");
  EXPECT_EQ(said_in("de", message), "Der Läufer auf d4 griff die Dame auf f6 bereits an, und Kh8 rettet sie nicht.");
  EXPECT_EQ(said_in("es", message), "El alfil de d4 ya atacaba la dama de f6, y Rh8 no la salva.");
  EXPECT_EQ(said_in("fr", message), "Le fou en d4 attaquait déjà la dame en f6, et Rh8 ne la sauve pas.");
  EXPECT_EQ(said_in("ru", ignored_threat("bishop", "rook")),
            "Слон на d4 уже нападал на ладью f6, и ход Крh8 её не спасает.");
}

TEST(Grammar, AgreesWithAFeminineAttackerAndAMasculineVictim) {
  const base::Message message = ignored_threat("queen", "pawn");
  EXPECT_EQ(said_in("de", message), "Die Dame auf d4 griff den Bauern auf f6 bereits an, und Kh8 rettet ihn nicht.");
  EXPECT_EQ(said_in("es", message), "La dama de d4 ya atacaba el peón de f6, y Rh8 no lo salva.");
  EXPECT_EQ(said_in("fr", message), "La dame en d4 attaquait déjà le pion en f6, et Rh8 ne le sauve pas.");
  EXPECT_EQ(said_in("ru", ignored_threat("rook", "queen")),
            "Ладья на d4 уже нападала на ферзя f6, и ход Крh8 его не спасает.");
}

TEST(Grammar, CountsWhatBlackWins) {
  const base::Message message{"explain.gain.men",
                              {{"side", "black"}, {"taken", "rook"}, {"count", 2}, {"line_san", "Qxa1 Nf3 Qxh1+"}}};
  EXPECT_EQ(said_in("de", message), "Schwarz gewinnt 2 Türme: Dxa1 Sf3 Dxh1+.");
  EXPECT_EQ(said_in("es", message), "Las negras ganan 2 torres: Dxa1 Cf3 Dxh1+.");
  EXPECT_EQ(said_in("fr", message), "Les Noirs gagnent 2 tours\u00a0: Dxa1 Cf3 Dxh1+.");
  EXPECT_EQ(said_in("ru", message), "Чёрные выигрывают 2 ладьи: Фxa1 Кf3 Фxh1+.");
}

TEST(Grammar, CountsGamesByTheRulesOfEachLanguage) {
  const auto games = [](int count) { return base::Message{"web.games.count", {{"count", count}}}; };
  EXPECT_EQ(said_in("de", games(1790)), "1.790 Partien");
  EXPECT_EQ(said_in("es", games(0)), "0 partidas");
  EXPECT_EQ(said_in("fr", games(0)), "0 partie");
  EXPECT_EQ(said_in("ru", games(21)), "21 партия");
  EXPECT_EQ(said_in("ru", games(22)), "22 партии");
  EXPECT_EQ(said_in("ru", games(12)), "12 партий");
}

}  // namespace
}  // namespace takeback::text
