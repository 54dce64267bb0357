#include "prose/men.hpp"

#include <algorithm>
#include <cmath>

#include "prose/geometry.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using chess::Color;
using chess::Role;
using chess::Square;

bool has_traits(const Tree& man, const chess::Board& board, Square square) {
  const auto is_pinned = [&] {
    return std::ranges::any_of(pins_on(board), [&](const Lineup& pin) { return pin.front == square; });
  };
  const bool is_alone = board.men(board.piece_at(square).value().color) == Bitboard(square);
  return (!man.has("lone") || is_alone) && (!man.has("unguarded") || has_guard(board, square) == false) &&
         (!man.has("hanging") || is_hanging(board, square)) && (!man.has("pinned") || is_pinned()) &&
         (!man.has("passed") || is_passed_pawn(board, square)) &&
         (!man.has("isolated") || is_isolated_pawn(board, square)) &&
         (!man.has("doubled") || is_doubled_pawn(board, square));
}

/// The men of the side that each word of the phrase asks for.
std::optional<Bitboard> men_owned(const Tree& man, const chess::Board& board, const Viewpoint& view) {
  Bitboard men = board.occupied();
  men &= man.has("white") ? board.men(Color::white) : men;
  men &= man.has("black") ? board.men(Color::black) : men;
  if (const Tree* const owner = man.find("owner")) {
    const auto side = side_named(*owner, view);
    if (!side) {
      return std::nullopt;
    }
    men &= board.men(*side);
  }
  if (man.has("enemy") || man.has("other")) {
    const auto own = view.subject ? view.subject->side : view.player;
    // "The other rook" may be either side's.
    if (!own || (man.has("other") && !man.find("role")->has("king"))) {
      return std::nullopt;
    }
    men &= board.men(opposite(*own));
  }
  return men;
}

/// "White's king is on e1, and yours on e8".
std::optional<Men> men_like_the_last(Bitboard owned, const chess::Board& board, const Viewpoint& view) {
  const std::optional<Actor>& last = view.scene->subject;
  if (!last || last->kind != Actor::Kind::man || view.scene->object || view.scene->is_broken) {
    return std::nullopt;
  }
  const auto role = last->at->board().role_at(last->men.first());
  return role ? std::optional(Men{.squares = owned & board.men(*role)}) : std::nullopt;
}

bool is_in_region(std::string_view region, const chess::Board& board, Square square) {
  const bool on_side = square.file() == 0 || square.file() == chess::board_size - 1;
  const bool on_end = square.rank() == 0 || square.rank() == chess::board_size - 1;
  const bool is_light = Bitboard::light_squares().contains(square);
  const bool is_kingside = square.file() >= chess::board_size / 2;
  return (region != "edge" || on_side || on_end) && (region != "corner" || (on_side && on_end)) &&
         (region != "light" || is_light) && (region != "dark" || !is_light) && (region != "kingside" || is_kingside) &&
         (region != "queenside" || !is_kingside) &&
         (region != "open" || (board.men(Role::pawn) & Bitboard::file(square.file())).empty());
}

std::optional<Men> men_called_it(const Node& at, const Viewpoint& view) {
  for (const auto& actor : {view.scene->object, view.scene->subject}) {
    if (actor && actor->men.count() == 1 && !view.scene->is_broken) {
      const Bitboard men = men_later(*actor, at);
      if (view.subject == nullptr || view.subject->kind != Actor::Kind::man || men != men_later(*view.subject, at)) {
        return Men{.squares = men};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Color> side_named(const Tree& side, const Viewpoint& view) {
  if (side.has("white") || side.has("black")) {
    return side.has("white") ? Color::white : Color::black;
  }
  if (side.has("they")) {
    return view.scene->is_broken ? std::nullopt : view.scene->they;
  }
  if (side.has("its")) {
    return view.subject ? std::optional(view.subject->side) : std::nullopt;
  }
  if (!view.player) {
    return std::nullopt;
  }
  return side.has("you") ? *view.player : opposite(*view.player);
}

bool may_be_side(const Tree& tree, std::string_view part, Color side, const Viewpoint& view) {
  return std::ranges::all_of(tree.all(part), [&](const Tree* named) { return side_named(*named, view) == side; });
}

std::optional<Men> men_named(const Tree& man, const Node& at, const Viewpoint& view) {
  if (man.has("it")) {
    return men_called_it(at, view);
  }
  if (man.has("bare")) {
    return Men{.squares = squares_named(man), .is_bare = true};
  }
  const chess::Board& board = at.board();
  const auto owned = men_owned(man, board, view);
  if (!owned) {
    return std::nullopt;
  }
  if (!man.has("role")) {
    return men_like_the_last(*owned & (man.has("square") ? squares_named(man) : Bitboard::all()), board, view);
  }
  const Tree& role = *man.find("role");
  const Bitboard named = squares_named(man);
  Men men{.squares = {},
          .is_plural = role.tokens.back().inflection.form == Form::with_s || named.more_than_one(),
          .is_indefinite = man.has("some") || man.has("none") || man.has("count")};
  for (const Square square : *owned) {
    if (is_role(role, board.role_at(square).value()) && is_in_place(man, board, square) &&
        has_traits(man, board, square)) {
      men.squares = men.squares.with(square);
    }
  }
  if (named.any() && (men.squares != named || (named.more_than_one() != men.is_plural))) {
    men.squares = {};
  }
  if (const Tree* const count = man.find("count")) {
    const Number number = count->token().number.value();
    if (number.is_percent || number.value < 0 || number.value > chess::square_count ||
        number.value != std::floor(number.value) || man.has("none")) {
      return std::nullopt;
    }
    men.count = static_cast<int>(number.value);
  } else if (man.has("none")) {
    men.count = 0;
  }
  return men;
}

bool is_role(const Tree& role, Role given) {
  if (role.has("piece")) {
    return given != Role::pawn && given != Role::king;
  }
  return role.has("minor") ? given == Role::knight || given == Role::bishop : role.has(base::name_of(given));
}

bool is_in_place(const Tree& place, const chess::Board& board, Square square) {
  const auto piece = board.piece_at(square);
  const Bitboard named = squares_named(place);
  return (named.empty() || named.contains(square)) && std::ranges::all_of(place.parts, [&](const Tree* part) {
           return is_in_region(part->name, board, square) &&
                  (part->name != "file" || part->token().file == square.file()) &&
                  (part->name != "ordinal" || part->token().ordinal == square.rank()) &&
                  (part->name != "rank" || part->token().number == Number{.value = square.rank() + 1.0}) &&
                  (part->name != "home" || (piece && Bitboard::home_rank(piece->color).contains(square)));
         });
}

bool shares_owner(const Tree& man) {
  return man.has("role") && !man.has("white") && !man.has("black") &&
         man.find("role")->token().text == man.token().text;
}

Bitboard squares_named(const Tree& tree) {
  Bitboard squares;
  for (const Tree* square : tree.all("square")) {
    squares = squares.with(square->token().square.value());
  }
  return squares;
}

Bitboard men_later(const Actor& actor, const Node& at) {
  if (&at == actor.at) {
    return actor.men;
  }
  if (at.descends_from(actor.at)) {
    const Bitboard men = men_later(actor, *at.parent);
    const Bitboard left = men.without(at.move.destination()) & at.board().occupied();
    return men.contains(at.move.from()) ? left.with(at.move.destination()) : left;
  }
  Bitboard men;
  for (const Square square : actor.men) {
    men = at.board().piece_at(square) == actor.at->board().piece_at(square) ? men.with(square) : men;
  }
  return men;
}

}  // namespace takeback::prose
