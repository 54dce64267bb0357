// Whole sentences in each language, where gender, case and number must agree.
#include <gtest/gtest.h>

#include "text/catalogue.hpp"

namespace takeback::text {
namespace {

std::string said_in(std::string_view language, const base::Message& message) {
  return catalogue_for(language).format(message);
}

base::Message hung(const char* move, const char* piece, const char* attacker) {
  return {"explain.bad.hung",
          {{"move_san", move},
           {"piece", piece},
           {"piece_square", "f6"},
           {"attacker", attacker},
           {"attacker_square", "d4"}}};
}

TEST(Grammar, AgreesWithAFeminineVictim) {
  const base::Message message = hung("Qf6", "queen", "bishop");
  EXPECT_EQ(said_in("de", message), "Df6 stellt die Dame nach f6, wo der Läufer auf d4 sie gewinnen kann.");
  EXPECT_EQ(said_in("es", message), "Df6 pone la dama en f6, donde el alfil de d4 puede ganarla.");
  EXPECT_EQ(said_in("fr", message), "Df6 place la dame en f6, où le fou en d4 peut la gagner.");
  EXPECT_EQ(said_in("ru", hung("Rf6", "rook", "bishop")),
            "Ход Лf6 ставит ладью на f6, где её может выиграть слон с d4.");
}

TEST(Grammar, AgreesWithAMasculineVictim) {
  const base::Message message = hung("f6", "pawn", "queen");
  EXPECT_EQ(said_in("de", message), "f6 stellt den Bauern nach f6, wo die Dame auf d4 ihn gewinnen kann.");
  EXPECT_EQ(said_in("es", message), "f6 pone el peón en f6, donde la dama de d4 puede ganarlo.");
  EXPECT_EQ(said_in("fr", message), "f6 place le pion en f6, où la dame en d4 peut le gagner.");
  EXPECT_EQ(said_in("ru", hung("Qf6", "queen", "bishop")),
            "Ход Фf6 ставит ферзя на f6, где его может выиграть слон с d4.");
}

TEST(Grammar, CountsWhatBlackWins) {
  const base::Message message{
      "explain.gain.men",
      {{"side", "black"}, {"taken", "rook"}, {"count", 2}, {"whole", "yes"}, {"line_san", "Qxa1 Nf3 Qxh1+"}}};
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
