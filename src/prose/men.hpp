#pragma once

#include <optional>

#include "prose/parser.hpp"
#include "prose/scene.hpp"

// Which side and which men a phrase names.
namespace takeback::prose {

/// Whose words they are: all that "you", "it" and "the enemy king" depend on.
struct Viewpoint {
  const Scene* scene;
  std::optional<chess::Color> player;
  /// The subject of the clause, once it is known.
  const Actor* subject = nullptr;
};

struct Men {
  /// All that fit the words. A singular means one of them, and a plural all.
  chess::Bitboard squares;
  bool is_plural = false;
  /// "Two pawns", or 0 for "no pawns".
  std::optional<int> count{};
  /// "A knight" does not take for granted that there is one.
  bool is_indefinite = false;
  /// A square with no word about what stands on it.
  bool is_bare = false;
};

/// Of a `side` or an `owner`.
std::optional<chess::Color> side_named(const Tree& side, const Viewpoint& view);

/// Whether the part, if the tree has it, names that side.
bool may_be_side(const Tree& tree, std::string_view part, chess::Color side, const Viewpoint& view);

/// Of a `target` or a `man`. Nothing if a pronoun in it stands for nothing.
std::optional<Men> men_named(const Tree& man, const Node& at, const Viewpoint& view);

/// Whether it has no article and no owner, and so in a list is of the side before it: "White's king and rook".
bool shares_owner(const Tree& man);

bool is_role(const Tree& role, chess::Role given);

/// Whether a man is where the parts of a `place` say. Of several squares, it may be on any.
bool is_in_place(const Tree& place, const chess::Board& board, chess::Square square);
chess::Bitboard squares_named(const Tree& tree);

/// Where the actor's men are in another position, as far as they are still on the board.
chess::Bitboard men_later(const Actor& actor, const Node& at);

}  // namespace takeback::prose
