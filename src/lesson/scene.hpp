#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "chess/history.hpp"
#include "review/label.hpp"

namespace takeback::lesson {

enum class Chapter : std::uint8_t { intro, line, error, punishment, better, recap };

constexpr auto enum_names(Chapter /*tag*/) {
  return base::names("intro", "line", "error", "punishment", "better", "recap");
}

enum class Tone : std::uint8_t { best, error, attack, guard };

struct Arrow {
  bool operator==(const Arrow&) const = default;

  chess::Square from;
  chess::Square to;
  Tone tone;
};

/// What the voice is doing in a scene.
enum class Telling : std::uint8_t {
  call,      ///< It names the move that is made, and goes straight on.
  guidance,  ///< It leads from one part to the next.
  finding,   ///< It gives a count, a verdict or a reason. Only these may be reworded.
  question,  ///< It asks, and leaves time to think.
};

/// One sentence, and the board of which it is true.
struct Scene {
  Chapter chapter = Chapter::intro;
  Telling telling = Telling::guidance;
  base::Message sentence{};

  chess::History board{};                   ///< From the normal start to the position shown.
  bool makes_move = false;                  ///< The scene begins with the last move of `board`.
  std::optional<chess::Move> takes_back{};  ///< It begins by undoing this move, which was made in the position shown.
  std::optional<review::Label> label{};     ///< Of the last move.
  std::vector<Arrow> arrows{};
  chess::Bitboard squares{};

  bool shows_choices = false;    ///< The player's moves in the lesson's position.
  std::optional<int> chances{};  ///< The player's, in percent.
};

}  // namespace takeback::lesson
