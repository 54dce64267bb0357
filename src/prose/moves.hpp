#pragma once

#include <optional>
#include <vector>

#include "prose/men.hpp"

// Which move of the facts a phrase names, in notation or in words.
namespace takeback::prose {

Actor actor_of(const Node& move);

/// Whether all moves of a line after the first are best play.
bool goes_on_best(const Actor& line);

/// The move that a text is about before it names one: that of the game, or the one that was asked about.
const Node* move_in_focus(const Node& base);

std::optional<bool> is_good(const Node& move);
std::optional<bool> is_bad(const Node& move);
/// A good move that loses material by exchange on its square.
bool is_sacrifice(const Node& move);

/// Reads a `move` or an `action`.
class MovePhrase {
public:
  /// `doer` is the side or the man that is said to make the move, if any.
  MovePhrase(const Tree& phrase, const Viewpoint& view, const Actor* doer = nullptr)
      : phrase_(&phrase), view_(view), doer_(doer) {}

  /// Whether it says anything about the move, which "moves" alone does not.
  [[nodiscard]] bool is_specific() const;
  [[nodiscard]] bool fits(const Node& from, chess::Move move) const;
  [[nodiscard]] bool fits_a_legal_move(const Node& from) const;
  /// The move, and the rest of its line if the phrase has one.
  [[nodiscard]] std::optional<Actor> as(const Node& move) const;
  [[nodiscard]] std::vector<Actor> replies_to(const Node& position) const;
  /// What a reader would take it for in the scene: first a move of the position at hand, and last a remote one.
  [[nodiscard]] std::vector<Actor> find(const MoveTree& tree) const;

private:
  [[nodiscard]] bool fits_words(const Node& from, chess::Move move) const;
  [[nodiscard]] bool fits_capture(const Node& from, chess::Move move) const;
  [[nodiscard]] bool fits_description(const Tree& description, const Node& move) const;
  [[nodiscard]] bool names_man(std::string_view part, const Node& at, chess::Square square) const;
  /// "This move".
  [[nodiscard]] std::vector<Actor> last_named() const;
  [[nodiscard]] std::vector<Actor> next_after(const Node& move) const;

  const Tree* phrase_;
  Viewpoint view_;
  const Actor* doer_;
};

}  // namespace takeback::prose
