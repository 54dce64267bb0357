#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "repertoire/played_opening.hpp"
#include "review/label.hpp"

// Which of a player's opening errors are worth a lesson.
namespace takeback::lesson {

/// In points. Just above the limit of a good move, a deeper search too often finds nothing to teach.
inline constexpr double least_repeated_loss = 7;
/// An error that was made once must be worse than an inaccuracy, and spoil a game that still had such chances.
inline constexpr double least_chances_before = 30;
inline constexpr std::size_t most_offered = 24;

/// A move, and the number of the player's games in which it was made.
struct Choice {
  bool operator==(const Choice&) const = default;

  chess::Move move{};
  int games = 0;
};

/// One error in one position, with what the player's games say of it.
struct Lesson {
  [[nodiscard]] const chess::Position& position() const { return lead_up.current(); }
  [[nodiscard]] chess::Color side() const { return position().turn(); }
  [[nodiscard]] std::string id() const;
  /// The last name on the way there; empty if there is none.
  [[nodiscard]] std::string_view opening() const;

  chess::History lead_up;  ///< The player's usual way to the position.
  chess::Move move{};
  repertoire::Visit example{};                   ///< One game with the error.
  review::Label label = review::Label::mistake;  ///< By the stored analyses.
  int reached = 0;                               ///< Games with the position.
  int times = 0;                                 ///< Those of them with the error.
  repertoire::Results results{};                 ///< Of the games with the error.
  std::vector<Choice> choices{};                 ///< The player's moves in the position, the most played first.
  std::vector<Choice> replies{};                 ///< The opponents' moves after the error, likewise.
};

/// Made of the position and the move, so it outlasts new games and new analyses.
std::string lesson_id(const chess::Position& position, chess::Move move);

int games_with(const std::vector<Choice>& choices, chess::Move move);

/// Repeated errors first, and among each kind the costliest.
std::vector<Lesson> offered_lessons(repertoire::PlayedOpenings games);

/// On any opening error of the player's, offered or not.
std::optional<Lesson> find_lesson(repertoire::PlayedOpenings games, std::string_view id);

}  // namespace takeback::lesson
