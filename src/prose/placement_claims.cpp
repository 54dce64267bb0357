// Where men stand, how many there are, and whose turn it is.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "explain/feature.hpp"
#include "prose/claim.hpp"
#include "prose/geometry.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using chess::Role;
using chess::Square;

bool any_square(Square /*square*/) { return true; }

Truth stands_in_place(Claim& claim) {
  const Bitboard named = squares_named(claim.tree);
  if ((claim.who.men & ~claim.board().occupied()).any()) {
    return std::nullopt;
  }
  if (named.more_than_one() || (named.any() && claim.who.men.more_than_one())) {
    return named.more_than_one() && (named & ~claim.who.men).empty() ? Truth(true) : std::nullopt;
  }
  if (claim.who.men.count() == 1) {
    claim.hint = "It stands on " + claim.who.men.first().name() + '.';
  }
  return claim.by_subject([&](Square square) { return is_in_place(claim.tree, claim.board(), square); });
}

Truth stands_beside(Claim& claim) {
  return claim.for_each("targets", Bitboard::all(), [&](Square other) {
    return claim.by_subject([&](Square square) { return chess::king_attacks(other).contains(square); });
  });
}

/// Before and behind are as the pawn sees them.
Truth stands_on_file_of_pawn(Claim& claim) {
  return claim.for_each("targets", claim.board().men(Role::pawn), [&](Square pawn) {
    const auto piece = claim.board().piece_at(pawn);
    return piece && piece->role == Role::pawn && claim.by_subject([&](Square square) {
      const int ahead = relative_rank(piece->color, square.rank()) - relative_rank(piece->color, pawn.rank());
      const bool fits = claim.tree.has("blocks") ? ahead == 1 : ahead != 0 && (ahead > 0) == claim.tree.has("front");
      return square.file() == pawn.file() && fits && claim.board().occupied().contains(square);
    });
  });
}

Truth is_blocked(Claim& claim) {
  return claim.for_each("targets", claim.board().occupied(), [&](Square other) {
    return (claim.who.men & claim.board().men(Role::pawn)).ahead(claim.who.side) == Bitboard(other);
  });
}

Truth is_empty_square(Claim& claim) {
  return claim.by_subject([&](Square square) { return !claim.board().occupied().contains(square); });
}

Truth is_occupied_by(Claim& claim) {
  const Bitboard square = claim.tree.has("square") ? squares_named(claim.tree) : claim.who.men;
  return claim.for_each("man", Bitboard::all(), [&](Square man) { return square == Bitboard(man); });
}

Truth are_on_board(Claim& claim) {
  return claim.for_each("targets", Bitboard::all(),
                        [&](Square square) { return claim.board().occupied().contains(square); });
}

/// With "only" or "against", the list must be all that the side has, apart from its king.
Truth owns(Claim& claim, std::string_view part, chess::Color side) {
  const Bitboard own = claim.board().men(side);
  int counted = 0;
  const Truth truth = claim.for_each(part, own, [&](Square square) { return own.contains(square); });
  for (const Tree* item : claim.tree.find(part)->all("target")) {
    const auto men = men_named(*item, *claim.who.at, claim.view);
    const Bitboard squares = men ? men->squares & own & ~claim.board().men(Role::king) : Bitboard();
    counted += men && men->is_plural ? squares.count() : static_cast<int>(squares.any());
  }
  const bool is_complete = counted == own.count() - 1;
  return truth == true && (claim.tree.has("only") || claim.tree.has("against")) && !is_complete ? std::nullopt : truth;
}

Truth has_men(Claim& claim) {
  const Truth own = owns(claim, "targets", claim.who.side);
  return claim.tree.has("against") ? agreed(own, owns(claim, "against", opposite(claim.who.side))) : own;
}

Truth creates_passed_pawn(Claim& claim) {
  const Node& before = *claim.who.at->parent;
  const Tree& pawn = *claim.tree.find("man");
  const auto is_passed = [&](Square square) { return is_passed_pawn(before.board(), square); };
  const bool is_new = pawn.has("passed") && std::ranges::none_of(before.board().men(claim.who.side), is_passed);
  return is_new ? claim.for_each("man", claim.board().men(claim.who.side), any_square) : std::nullopt;
}

Truth has_bishop_pair(Claim& claim) {
  return explain::measure(explain::Feature::bishop_pair, claim.who.at->position, claim.who.side) == 1;
}

Truth is_kind_of_pawn(Claim& claim) {
  const Tree& tree = claim.tree;
  return claim.by_subject([&](Square square) {
    return (!tree.has("passed") || is_passed_pawn(claim.board(), square)) &&
           (!tree.has("isolated") || is_isolated_pawn(claim.board(), square)) &&
           (!tree.has("doubled") || is_doubled_pawn(claim.board(), square));
  });
}

Truth is_steps_from_promotion(Claim& claim) {
  return claim.by_subject([&](Square square) {
    const int steps = chess::board_size - 1 - relative_rank(claim.who.side, square.rank());
    return claim.board().men(Role::pawn).contains(square) && claim.number("number") == steps;
  });
}

Truth is_to_move(Claim& claim) {
  const Tree* const named = claim.tree.find("owner");
  const auto side = named ? side_named(*named, claim.view) : claim.who.side;
  return side ? Truth(side == claim.who.at->position.turn()) : std::nullopt;
}

Truth plays_colour(Claim& claim) {
  return claim.who.side == (claim.tree.has("white") ? chess::Color::white : chess::Color::black);
}

Truth has_opposition(Claim& claim) {
  const chess::Position& position = claim.who.at->position;
  const Square own = position.king(claim.who.side);
  const Square other = position.king(opposite(claim.who.side));
  const int files = std::abs(own.file() - other.file());
  const int ranks = std::abs(own.rank() - other.rank());
  const bool is_king = claim.who.kind == Actor::Kind::side || claim.who.men == Bitboard(own);
  return is_king && position.turn() != claim.who.side && std::min(files, ranks) == 0 && files + ranks == 2;
}

/// The other king has the opposition, and no other man can move instead.
Truth must_give_way(Claim& claim) {
  const chess::Position& position = claim.who.at->position;
  const Bitboard king(position.king(claim.who.side));
  const Actor rival{.kind = Actor::Kind::side, .at = claim.who.at, .side = opposite(claim.who.side)};
  Claim opposing{.tree = claim.tree, .who = rival, .view = claim.view, .knowledge = claim.knowledge};
  const bool is_king = claim.who.kind == Actor::Kind::side || claim.who.men == king;
  const bool holds = is_king && has_opposition(opposing) == true && position.legal_moves(~king).empty() &&
                     !position.legal_moves(king).empty();
  return holds ? Truth(true) : std::nullopt;
}

/// "A pawn up" must be exactly that. "Ahead in material" is any lead.
Truth leads_in_material(Claim& claim) {
  const chess::Board& board = claim.board();
  const chess::Color side = claim.tree.has("down") ? opposite(claim.who.side) : claim.who.side;
  const Tree* const role = claim.tree.find("role");
  if (!role) {
    return board.material_lead(side) > 0;
  }
  const double count = claim.number("count").value_or(1);
  return std::ranges::any_of(chess::roles, [&](Role kind) {
    return is_role(*role, kind) && board.men(side, kind).count() - board.men(opposite(side), kind).count() == count &&
           board.material_lead(side) == count * value_of(kind) && board.material_lead(side) > 0;
  });
}

Truth is_material_level(Claim& claim) { return claim.board().material_lead(chess::Color::white) == 0; }

constexpr unsigned exact_placement = use::placement | use::deniable;

constexpr auto placements = std::to_array<Predicate>({
    {"(@be [placed | located | posted | positioned | situated] | stand | sit | rest) (on|at|in) <place> | occupy "
     "<squares>",
     use::man | exact_placement, stands_in_place},
    {"(@be | stand | sit) (next to | beside | adjacent to) {targets}", use::man | exact_placement, stands_beside},
    {"(@be | stand | sit | go | get | step) (@front in front of | behind) {targets} | "
     "@blocks (block | blockade | (@be | stand) (right|directly) in front of) {targets}",
     use::man | use::move, stands_on_file_of_pawn},
    {"@be blocked by {targets}", use::man, is_blocked},
    {"@be (empty | vacant | unoccupied)", use::man | exact_placement, is_empty_square},
    {"(@be occupied by | hold | contain) {man}", use::man | exact_placement, is_occupied_by},
    {"on <square> [,] ([there] (stand|sit|be) | we (have|find)) {man} | the piece on $square be {man}",
     use::whole | use::placement, is_occupied_by},
    {"there be [still | also] {targets} [left]", use::whole | use::placement, are_on_board},
    {"[@only only] have [got] [@only (only | just | nothing but)] {targets} [left] [(against|versus) "
     "{targets:against}]",
     use::side | exact_placement, has_men},
    {"(create | get | make) {man}", use::move, creates_passed_pawn},
    {"have the (bishop pair | pair of bishops)", use::side | exact_placement, has_bishop_pair},
    {"@be [a|an] (@passed passed | @isolated isolated | @doubled doubled) [pawn]", use::man | use::deniable,
     is_kind_of_pawn},
    {"@be [just | only] $number (step | square) [away] from (promotion | promoting | queening)", use::man,
     is_steps_from_promotion},
    {"@be (to (move|play) | on move) | have the move", use::side | exact_placement, is_to_move},
    {"it be [now] {owner} (turn [to (move|play)] | move)", use::whole | use::placement, is_to_move},
    {"(@be | play [as | with] | have) [the] <colour> [pieces]", use::side | exact_placement, plays_colour},
    {"(have | hold | take | gain | grab | seize | maintain | get | keep | win) the opposition",
     use::move | use::man | use::side, has_opposition},
    {"(have to | must) give way", use::man | use::side, must_give_way},
    {"@be ((a | an | $number:count) {role} (up | ahead | @down (down|behind)) | "
     "(up | ahead by | @down (down [by] | behind by)) (a | an | $number:count) {role} | "
     "(up | ahead (in|on) | @down (down [in|on] | behind (in|on))) material) | "
     "have ((an | $number:count) extra {role} | more material | a material advantage)",
     use::side, leads_in_material},
    {"[the] material be [still] (equal | level | even | balanced)", use::whole, is_material_level},
});

}  // namespace

std::span<const Predicate> placement_predicates() { return placements; }

}  // namespace takeback::prose
