#include "picture/board.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/chess.hpp"
#include "support/paths.hpp"

namespace takeback::picture {
namespace {

using chess::Color;

constexpr int square_pixels = 40;

// The body of a man, below its head: white or black in each of the drawings used here.
Point body_in(int column, int row) { return {(column + 0.5) * square_pixels, (row + 0.62) * square_pixels}; }

TEST(BoardPicture, EachSideSeesItsOwnMenAtTheBottom) {
  const BoardPainter painter(square_pixels);
  const chess::Position position = test::position("k7/7p/8/8/8/8/P7/7K w - - 0 1");
  const Canvas white = painter.draw({.position = position});
  EXPECT_EQ(white.rgb_at(body_in(0, 6)), 0xffffffU);
  EXPECT_EQ(white.rgb_at(body_in(7, 1)), 0U);
  EXPECT_EQ(white.rgb_at(body_in(0, 7)), palette::square_dark.rgb);

  const Canvas black = painter.draw({.position = position, .bottom = Color::black});
  EXPECT_EQ(black.rgb_at(body_in(7, 1)), 0xffffffU);
  EXPECT_EQ(black.rgb_at(body_in(0, 6)), 0U);
  EXPECT_EQ(black.rgb_at(body_in(0, 7)), palette::square_dark.rgb);
}

TEST(BoardPicture, AnArrowCoversTheSquaresBetweenItsEnds) {
  const Canvas board = BoardPainter(square_pixels)
                           .draw({.position = {},
                                  .bottom = Color::black,
                                  .arrows = {{test::square("a3"), test::square("a6"), Paint{0xff0000}}}});
  EXPECT_GT(board.rgb_at(body_in(7, 3)) >> 16U, 0xe0U);
  EXPECT_LT(board.rgb_at(body_in(7, 3)) & 0xffU, 0x40U);
  EXPECT_EQ(board.rgb_at(body_in(0, 4)), palette::square_light.rgb);
}

TEST(BoardPicture, AMoveRunsFromOnePositionToTheNext) {
  const BoardPainter painter(square_pixels);
  const chess::Position before = test::position("r3k3/8/8/8/3pP3/2N5/8/4K3 b q e3 0 1");
  for (const char* const san : {"O-O-O", "dxe3", "dxc3", "Kd7"}) {
    const chess::Move move = test::move(before, san);
    const auto still = [&](const chess::Position& position) {
      return painter.draw({.position = position, .bottom = Color::black});
    };
    EXPECT_TRUE(painter.draw_moving(before, move, Color::black, 0).pixels() == still(before).pixels()) << san;
    EXPECT_TRUE(painter.draw_moving(before, move, Color::black, 1).pixels() == still(before.after(move)).pixels())
        << san;
  }
}

TEST(BoardPicture, IsAPngOfEightSquares) {
  const std::string png = board_png({}, 32);
  EXPECT_EQ(png.substr(1, 3), "PNG");
  EXPECT_EQ(png.substr(16, 8), std::string("\0\0\1\0\0\0\1\0", 8));
}

TEST(Canvas, MarkupInATextIsShownAsText) {
  const Canvas canvas(10, 10);
  EXPECT_GT(canvas.measure("<span size='1'>a</span>", {}).width, 5 * canvas.measure("a", {}).width);
  EXPECT_LT(canvas.measure("one\ntwo \xff", {.width = 500}).height, 2 * canvas.measure("a", {}).height);
}

TEST(Palette, HasTheColoursOfTheWebApp) {
  const std::string tokens = test::read_file(test::source_path("web/src/styles/tokens.css"));
  const std::vector<std::pair<std::string, Paint>> named{
      {"paper", palette::paper},
      {"ink", palette::ink},
      {"ink-soft", palette::ink_soft},
      {"edge", palette::edge},
      {"rule", palette::rule},
      {"square-light", palette::square_light},
      {"square-dark", palette::square_dark},
      {"square-check", palette::square_check},
      {"arrow-green", palette::arrow_green},
      {"arrow-red", palette::arrow_red},
      {"arrow-blue", palette::arrow_blue},
      {"arrow-yellow", palette::arrow_yellow},
      {"label-best", palette::label_best},
      {"label-inaccuracy", palette::label_inaccuracy},
      {"label-mistake", palette::label_mistake},
      {"label-missed-win", palette::label_missed_win},
      {"label-blunder", palette::label_blunder},
  };
  for (const auto& [name, paint] : named) {
    EXPECT_THAT(tokens, testing::HasSubstr(fmt::format("--{}: #{:06x};", name, paint.rgb)));
  }
}

}  // namespace
}  // namespace takeback::picture
