#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "chess/position.hpp"
#include "chess/score.hpp"
#include "explain/outcome.hpp"
#include "review/label.hpp"

// All that a model is told, and so all that its text may say.
namespace takeback::prose {

/// What the first move of a line is.
enum class LineKind : std::uint8_t {
  best,     ///< The engine's choice. Its score and outcome are those of the position.
  played,   ///< The move of the game. If it is also the best, give the line twice.
  other,    ///< A move that was asked about, or the second best.
  lead_in,  ///< The moves that led to the position, such as an opening. They need not be good.
};

/// Legal moves. Except in a lead-in, those after the first are best play.
struct Line {
  LineKind kind = LineKind::other;
  chess::Position start{};
  std::vector<chess::Move> moves{};
  /// For the side that makes the first move, as seen from `start`. Winning chances and mates are read from it.
  std::optional<chess::RelativeScore> score{};
  /// For that side too. Without it, a plain enough score tells the outcome.
  std::optional<explain::Outcome> outcome{};
  std::optional<review::Label> label{};
  /// Every other first move is known to have a worse outcome.
  bool is_only_move = false;
};

struct Fact {
  /// Letters and digits, such as "F1".
  std::string id;
  /// English, written by rule: one sentence, or several that belong together. Its numbers are read from it, each with
  /// its unit, its owner and the words that say what it measures.
  std::string text;
  /// What the text is about, if it makes no sense without: "Hung pieces" for "Costs you 8 points in every 100 games."
  std::string subject{};
  /// Other true sentences that the checker accepts, and the model need not be shown.
  std::vector<std::string> rewordings{};
  /// The proper names in the text and subject: openings, traps, people. Each is read as one word.
  std::vector<std::string> names{};
  /// The board of a sentence that cites this fact, if it is not the sheet's.
  std::optional<chess::Position> position{};
  /// The first is the line that the text is about.
  std::vector<Line> lines{};
};

struct Sheet {
  /// Who "you" are. Without it, "you" and "your opponent" name no side of a board.
  std::optional<chess::Color> player{};
  /// The board of a sentence that names no move. For the explanation of a move, the one before it.
  std::optional<chess::Position> position{};
  std::vector<Fact> facts{};
  /// A sentence fails unless it cites facts of the sheet, as when the citation chooses the picture shown with it.
  /// Otherwise a missing or unknown id is passed over. Either way, every fact may support a sentence.
  bool must_cite = false;
};

}  // namespace takeback::prose
