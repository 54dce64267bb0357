// The test files of other PGN readers, held against python-chess's reading of them.
#include <gtest/gtest.h>

#include "chess/fen.hpp"
#include "reading.hpp"
#include "support/table.hpp"

namespace takeback::pgn {
namespace {

struct Tally {
  std::size_t games = 0;
  std::size_t plies = 0;
  std::string skips;
  std::string last_fen;
};

Tally tally_of(const std::vector<game::ReadGame>& games) {
  Tally tally{.games = games.size()};
  for (const game::ReadGame& game : games) {
    if (game) {
      tally.plies += game->plies.size();
      tally.last_fen = chess::to_fen(game->history().current());
    } else {
      tally.skips += base::name_of(game.error().reason);
      tally.skips += ' ';
    }
  }
  return tally;
}

struct Difference {
  std::size_t games;
  std::size_t plies;
  std::string skips;
};

std::map<std::string, Difference> intended_differences() {
  return {
      // Games that cannot be analysed are skipped by name.
      {"python-chess/anastasian-lewis.pgn", {1, 0, "null_move "}},
      {"pgn-extract/test-allownullmoves.pgn", {2, 0, "null_move null_move "}},
      {"pgn-extract/odds.pgn", {32, 2'334, "null_move null_move "}},
      {"python-chess/antichess-programfox.pgn", {2, 0, "unsupported_variant unsupported_variant "}},
      {"python-chess/knightvuillaume-jannlee-zh-lichess.pgn", {1, 0, "unsupported_variant "}},
      {"python-chess/saturs-jannlee-zh-lichess.pgn", {1, 0, "unsupported_variant "}},
      {"python-chess/utf8-bom.pgn", {2, 0, "no_moves no_moves "}},
      // python-chess finds no moves on a line that begins with a tag.
      {"chess.js/0.pgn", {1, 77, ""}},
      {"pgn-extract/test-nobadresults.pgn", {9, 9, ""}},
      // It takes the blank line after an opening comment for the end of a game.
      {"pgn-extract/barnes-horton.pgn", {1, 72, ""}},
      {"pgn-extract/test-C.pgn", {1, 72, ""}},
      {"pgn-extract/test-F-text.pgn", {1, 72, ""}},
      {"pgn-extract/test-Ta.pgn", {1, 72, ""}},
      {"pgn-extract/test-checkmate.pgn", {2, 76, ""}},
      {"pgn-extract/test-nochecks.pgn", {2, 76, ""}},
      {"pgn-extract/test-stalemate.pgn", {3, 178, ""}},
      // It ends the comment at the inner brace, and takes the "--" of "--nestedcomment" for a move.
      {"pgn-extract/nested-comment.pgn", {1, 1, ""}},
  };
}

TEST(Suites, AgreeWithPythonChessOrDifferOnPurpose) {
  const auto table = test::corpus_path("pgn-suites/expected.tsv");
  if (!table) {
    GTEST_SKIP() << "needs TAKEBACK_CORPUS";
  }
  const auto differences = intended_differences();
  for (const test::TableRow& row : test::read_table(*table)) {
    SCOPED_TRACE(row.at("file"));
    const Tally tally = tally_of(read_all(test::read_file(table->parent_path() / row.at("file"))));
    const auto known = differences.find(row.at("file"));
    const Difference expected = known != differences.end()
                                    ? known->second
                                    : Difference{std::stoul(row.at("games")), std::stoul(row.at("mainline_plies")), ""};
    EXPECT_EQ(tally.games, expected.games);
    EXPECT_EQ(tally.plies, expected.plies);
    EXPECT_EQ(tally.skips, expected.skips);
    if (expected.skips.empty() && expected.plies == std::stoul(row.at("mainline_plies"))) {
      EXPECT_EQ(tally.last_fen, row.at("final_fen_last_game"));
    }
  }
}

}  // namespace
}  // namespace takeback::pgn
