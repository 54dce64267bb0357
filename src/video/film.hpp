#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "picture/board.hpp"
#include "review/label.hpp"

// A video before it is made: what is shown and said, already in its language. All of its texts are plain.
namespace takeback::video {

/// A move that is made, or undone, as a slide begins.
struct Travel {
  chess::Position before;
  chess::Move move{};
  bool backwards = false;
};

/// A move in the list beside the board, such as "5… h6".
struct ListedMove {
  std::string text;
  std::optional<review::Label> label{};
};

struct Bar {
  std::string name;
  int count = 0;
  picture::Paint paint = picture::palette::edge;
};

struct Gauge {
  int percent = 0;
  std::string text;
};

struct Slide {
  std::size_t chapter = 0;
  picture::Diagram board{};
  std::optional<Travel> travel{};
  std::vector<ListedMove> moves{};  ///< Up to the position shown. The label of the last is also put on the board.
  std::vector<Bar> bars{};
  std::optional<Gauge> gauge{};

  std::string caption{};  ///< With moves in notation.
  std::string spoken{};   ///< With moves in words.
  std::chrono::milliseconds pause{};
};

struct Film {
  std::string language;
  std::string title;
  std::string opening;
  std::vector<std::string> chapters;  ///< The first is the title's, and has no heading.
  std::string bars_heading;
  std::string gauge_heading;
  std::string credit;  ///< Who wrote the text.
  std::vector<Slide> slides;
};

}  // namespace takeback::video
