// What men do to each other: attacks, guards, pins, checks and threats.
#include <algorithm>
#include <array>

#include "chess/exchange.hpp"
#include "prose/claim.hpp"
#include "prose/geometry.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using chess::Square;

Bitboard enemies_of(const Claim& claim) { return claim.board().men(opposite(claim.who.side)); }
Bitboard friends_of(const Claim& claim) { return claim.board().men(claim.who.side); }

/// The men that attack a square only since the move got out of their way.
bool is_uncovered_on(const Claim& claim, Square target) {
  return claim.is_of_move() && std::ranges::any_of(friends_of(claim) & ~claim.who.men, [&](Square from) {
           return is_attacking(claim.board(), from, target) &&
                  !claim.who.at->before().board().attacks_from(from).contains(target);
         });
}

Truth attacks_targets(Claim& claim) {
  return claim.for_each("targets", enemies_of(claim), [&](Square target) {
    const bool directly = claim.by_subject([&](Square from) { return is_attacking(claim.board(), from, target); });
    const bool is_uncovered = claim.board().occupied().contains(target) && is_uncovered_on(claim, target);
    return (is_uncovered || (directly && !claim.tree.has("uncovers"))) &&
           (!claim.tree.has("threat") || is_hanging(claim.board(), target));
  });
}

Truth guards_targets(Claim& claim) {
  return claim.for_each("targets", friends_of(claim), [&](Square target) {
    return claim.by_subject([&](Square from) { return is_guarding(claim.board(), from, target); });
  });
}

Truth controls_targets(Claim& claim) {
  return claim.for_each("targets", friends_of(claim), [&](Square target) {
    return claim.by_subject([&](Square from) { return claim.board().attacks_from(from).contains(target); });
  });
}

/// The passive of a relation: by the men or the side named, or by anyone.
Truth is_reached(Claim& claim, bool (*relation)(const chess::Board&, Square, Square)) {
  const auto reaches = [&](Square from) {
    return claim.by_subject([&](Square target) { return relation(claim.board(), from, target); });
  };
  const Tree* const side = claim.tree.find("side");
  const auto named = side ? side_named(*side, claim.view) : std::nullopt;
  if (side && !named) {
    return std::nullopt;
  }
  const Bitboard others = (named ? claim.board().men(*named) : claim.board().occupied()) & ~claim.who.men;
  if (claim.tree.has("only") && std::ranges::count_if(others, reaches) != 1) {
    return std::nullopt;
  }
  if (claim.tree.has("by")) {
    return claim.for_each("by", others, reaches);
  }
  return claim.by_subject([&](Square target) {
    return std::ranges::any_of(others, [&](Square from) { return relation(claim.board(), from, target); });
  });
}

Truth is_attacked_by(Claim& claim) { return is_reached(claim, is_attacking); }
Truth is_guarded_by(Claim& claim) { return is_reached(claim, is_guarding); }

bool is_in_state(const Claim& claim, Square square) {
  return claim.tree.has("hanging") ? is_hanging(claim.board(), square) : has_guard(claim.board(), square) == false;
}

Truth is_exposed(Claim& claim) {
  return claim.by_subject([&](Square square) { return is_in_state(claim, square); });
}

Truth leaves_exposed(Claim& claim) {
  return claim.for_each("targets", friends_of(claim), [&](Square square) { return is_in_state(claim, square); });
}

Truth is_trapped(Claim& claim) {
  const auto has_no_way_out = [&](Square square) {
    const auto piece = claim.board().piece_at(square);
    const chess::Position& now = claim.who.at->position;
    const auto position = piece && piece->color == now.turn() ? now : now.after_pass();
    return position && is_hanging(claim.board(), square) && piece->role != chess::Role::pawn && !position->is_check() &&
           std::ranges::all_of(position->legal_moves(Bitboard(square)),
                               [&](chess::Move move) { return static_exchange(*position, move) < 0; });
  };
  return claim.tree.has("targets") ? claim.for_each("targets", enemies_of(claim), has_no_way_out)
                                   : claim.by_subject(has_no_way_out);
}

/// Some pin or skewer has the men named in their places. The subject is the slider, or else the man in front.
Truth is_in_lineup(Claim& claim) {
  const auto lineups = claim.tree.has("skewer") ? skewers_on(claim.board()) : pins_on(claim.board());
  const auto is = [&](std::string_view part, Square square) {
    return claim.for_each(part, Bitboard::all(), [&](Square named) { return named == square; });
  };
  const bool is_passive = claim.tree.has("passive");
  for (const Lineup& lineup : lineups) {
    const Square own = is_passive ? lineup.front : lineup.slider;
    if (claim.by_subject([&](Square square) { return square == own; }) && is("by", lineup.slider) == true &&
        is("behind", lineup.behind) == true && is("front", lineup.front) == true) {
      return true;
    }
  }
  const Square any = claim.who.at->position.king(claim.who.side);
  return is("by", any) && is("behind", any) && is("front", any) ? Truth(false) : std::nullopt;
}

Truth forks_targets(Claim& claim) {
  const chess::Board& board = claim.board();
  return claim.by_subject([&](Square from) {
    Bitboard hit;
    const auto is_hit = [&](Square target) {
      const bool holds = (board.attacks_from(from) & enemies_of(claim)).contains(target);
      hit = holds ? hit.with(target) : hit;
      return holds;
    };
    if (claim.tree.has("targets")) {
      const Tree& targets = *claim.tree.find("targets");
      const bool names_two = targets.all("target").size() > 1 ||
                             targets.tokens.back().inflection.form == Form::with_s ||
                             squares_named(*targets.find("target")).more_than_one();
      return claim.for_each("targets", enemies_of(claim), is_hit) == true && names_two && hit.more_than_one();
    }
    return std::ranges::count_if(enemies_of(claim), [&](Square target) {
             return is_hit(target) && (is_hanging(board, target) || board.role_at(target) == chess::Role::king);
           }) > 1;
  });
}

/// Whether the side or king that the predicate names, if any, is the one to move.
bool names_side_to_move(const Claim& claim) {
  const chess::Position& position = claim.who.at->position;
  const Tree* const king = claim.tree.find("king");
  const auto men = king ? men_named(*king, *claim.who.at, claim.view) : std::nullopt;
  return may_be_side(claim.tree, "victim", position.turn(), claim.view) &&
         (!king || (men && !men->count && men->squares.contains(position.king(position.turn()))));
}

Truth gives_check(Claim& claim) {
  const chess::Position& position = claim.who.at->position;
  const Bitboard checkers = position.checkers() & friends_of(claim);
  const bool is_by_subject = claim.who.kind == Actor::Kind::man ? (claim.who.men & ~checkers).empty() : checkers.any();
  return is_by_subject && names_side_to_move(claim) && (!claim.tree.has("double") || checkers.more_than_one()) &&
         (!claim.tree.has("discovered") || (claim.is_of_move() && (checkers & ~claim.who.men).any())) &&
         (!claim.tree.has("mate") || position.is_checkmate());
}

Truth is_in_check(Claim& claim) {
  const chess::Position& position = claim.who.at->position;
  if (claim.who.kind == Actor::Kind::man && claim.who.men != Bitboard(position.king(claim.who.side))) {
    return std::nullopt;
  }
  const bool holds = claim.tree.has("stalemate")
                         ? position.is_stalemate()
                         : position.is_check() && (!claim.tree.has("mate") || position.is_checkmate());
  if (!holds || position.turn() != claim.who.side) {
    return false;
  }
  return claim.for_each("by", Bitboard::all(), [&](Square square) { return position.checkers().contains(square); });
}

Truth ends_in_stalemate(Claim& claim) {
  const Node* node = claim.who.at;
  while (claim.tree.has("later") && node->best_child()) {
    node = node->best_child();
  }
  return node->position.is_stalemate() && (node != claim.who.at || names_side_to_move(claim));
}

Truth threatens_mate(Claim& claim) {
  const auto position = claim.who.at->position.after_pass();
  const Tree* const written = claim.tree.find("move");
  if (!position || position->turn() != claim.who.side) {
    return std::nullopt;
  }
  const Bitboard named = squares_named(claim.tree);
  return std::ranges::any_of(position->legal_moves(), [&](chess::Move move) {
    const bool is_involved = claim.who.kind != Actor::Kind::man || claim.who.men.contains(move.from());
    return is_involved && position->after(move).is_checkmate() && (named.empty() || named.contains(move.to())) &&
           (!written || is_written(written->token().move.value(), *position, move));
  });
}

/// A move of the facts takes the man.
Truth can_be_taken(Claim& claim) {
  const Node& at = *claim.who.at;
  for (const Node* reply : at.children) {
    const auto is_taker = [&](Square square) { return square == reply->move.from(); };
    if (at.position.is_capture(reply->move) && claim.who.men == Bitboard(reply->move.to()) &&
        may_be_side(claim.tree, "side", reply->mover(), claim.view) &&
        claim.for_each("by", Bitboard::all(), is_taker) == true) {
      return true;
    }
  }
  return std::nullopt;
}

constexpr unsigned doers = use::move | use::man | use::side;

constexpr auto tactics_on_board = std::to_array<Predicate>({
    {"(attack | hit | target | eye | aim at | pressure | put pressure on | "
     "@uncovers (uncover | discover | reveal) an attack on) {targets}",
     doers | use::deniable, attacks_targets},
    {"@threat threaten [to (take | capture | win)] {targets}", doers, attacks_targets},
    {"(guard | defend | protect | support) {targets}", doers | use::deniable, guards_targets},
    {"(control | cover | watch) {targets}", doers | use::deniable, controls_targets},
    {"@be (attacked | under attack | threatened | targeted | hit) [(by|from) ({targets:by} | {side})] | "
     "@be (controlled | covered) by ({targets:by} | {side})",
     use::man | use::deniable, is_attacked_by},
    {"@be [@only only] (guarded | defended | protected | supported) [[@only only] by ({targets:by} | {side})]",
     use::man | use::deniable, is_guarded_by},
    {"@be [left] (unguarded | undefended | unprotected | loose | @hanging (hanging | en prise)) | @hanging hangs | "
     "have no (defender | protection | guard)",
     use::man, is_exposed},
    {"leave {targets} (unguarded | undefended | unprotected | loose | @hanging (hanging | en prise))",
     use::move | use::side, leaves_exposed},
    {"@be trapped | have no safe square", use::man, is_trapped},
    {"trap {targets}", use::move | use::side, is_trapped},
    {"pin {target:front} [(to|against) {target:behind}] | (@be | create | set up) a pin", doers | use::deniable,
     is_in_lineup},
    {"@skewer (skewer {target:front} [(and|to|against) {target:behind}] | (@be | create) a skewer)", doers,
     is_in_lineup},
    {"@passive @be (pinned | @skewer skewered) [(to|against) {target:behind}] [by {target:by}] "
     "[(to|against) {target:behind}]",
     use::man | use::deniable, is_in_lineup},
    {"fork {targets} | (@be | create | deliver) a (fork | double attack) [(on|of) {targets}]", doers, forks_targets},
    {"(give | deliver | come with | @be) [a] [@double double | @discovered discovered] check [(to|on) <king>] | "
     "check [<king>] | (put|place) <king> in check",
     doers | use::deniable, gives_check},
    {"@mate ((give | deliver | @be) [a] <mate> | <mate> [<king>])", doers | use::deniable | use::reason, gives_check},
    {"@be (in check | checked | @mate (checkmated | mated | in checkmate) | @stalemate (stalemated | in stalemate)) "
     "[(by|from) {targets:by}]",
     use::man | use::side | use::deniable, is_in_check},
    {"@be [a] stalemate | stalemate [<king>] | @later (lead to | end in | result in | allow) [a] [draw by] stalemate",
     use::move | use::position | use::reason, ends_in_stalemate},
    {"(threaten | create a threat of) ([to] <mate> [in =one | in 1] [on $square] [with $move] | $move [<mate>])", doers,
     threatens_mate},
    {"@be (taken | captured) [by ({targets:by} | {side})]", use::man | use::reason | use::sequel | use::worth,
     can_be_taken},
});

}  // namespace

std::span<const Predicate> tactical_predicates() { return tactics_on_board; }

}  // namespace takeback::prose
