#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/coach/question.hpp"
#include "chess/position.hpp"
#include "chess/san.hpp"
#include "text/catalogue.hpp"

// The places in a question that speak of a move, before they are held against a board.
namespace takeback::app {

enum class Deed : std::uint8_t { take, push, promote, check, castle };

constexpr auto enum_names(Deed /*tag*/) { return base::names("take", "push", "promote", "check", "castle"); }

/// A move in words. Languages differ in word order, so it only lists what was said.
struct Description {
  std::vector<Deed> deeds;
  std::vector<chess::Role> roles;
  std::optional<chess::Role> mover;  ///< The one named after "with".
  std::vector<chess::Square> squares;
  std::optional<int> file;  ///< As in "the h-pawn".
};

struct MoveMention {
  /// What the notation may mean, the likeliest first: "Rd5" is a king's move in French. Without any, it is in words.
  std::vector<chess::San> notations{};
  Description words{};
  bool is_theirs = false;  ///< The opponent is said to make it.
  bool follows = false;    ///< It is said to come after the mention before it.
};

std::vector<MoveMention> move_mentions(const Question& question, chess::Color player, const text::Catalogue& catalogue);

}  // namespace takeback::app
