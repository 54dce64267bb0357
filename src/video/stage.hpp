#pragma once

#include <cstddef>

#include "picture/board.hpp"
#include "video/film.hpp"

namespace takeback::video {

inline constexpr int frame_width = 1280;
inline constexpr int frame_height = 720;

/// Draws a film's frames: the board, and beside it the words. The film must outlive it.
class Stage {
public:
  explicit Stage(const Film& film);

  /// Puts up the words of a slide, which stay while its board changes.
  void set(std::size_t slide);
  /// The slide's move under way; `share` runs from 0 to 1.
  const picture::Canvas& travelling(double share);
  const picture::Canvas& at_rest();

private:
  const Film* film_;
  const Slide* slide_ = nullptr;
  picture::BoardPainter painter_;
  picture::Canvas frame_;
};

}  // namespace takeback::video
