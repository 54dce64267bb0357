#include "prose/claim.hpp"

#include <algorithm>

namespace takeback::prose {
namespace {

using chess::Bitboard;

/// Nothing if the words take for granted a man that is not there.
std::optional<Men> men_among(Claim& claim, const Tree& item, Bitboard among) {
  auto men = men_named(item, *claim.who.at, claim.view);
  if (!men || men->is_bare) {
    return men;
  }
  if (men->squares.empty() && !men->is_indefinite) {
    claim.hint = no_such_man(item, claim.board());
  }
  men->squares &= among;
  return men->squares.any() || men->is_indefinite ? men : std::nullopt;
}

Bitboard those_passing(Bitboard squares, const Claim::Test& test) {
  Bitboard passing;
  for (const chess::Square square : squares) {
    passing = test(square) ? passing.with(square) : passing;
  }
  return passing;
}

Truth holds_for(const Men& men, Bitboard passing) {
  if (men.count) {
    return passing.count() == *men.count;
  }
  if (!men.is_plural) {
    return passing.any();
  }
  if (passing == men.squares && passing.more_than_one()) {
    return true;
  }
  return passing.empty() ? Truth(false) : std::nullopt;
}

}  // namespace

std::optional<double> Claim::number(std::string_view part) const {
  const Tree* const found = tree.find(part);
  if (!found) {
    return std::nullopt;
  }
  const Number number = found->token().number.value();
  // No count is negative, so a percentage in its place matches nothing.
  return number.is_percent ? -1 : number.value;
}

Truth Claim::for_each(std::string_view part, Bitboard among, const Test& test) {
  const Tree* const list = tree.find(part);
  if (!list) {
    return true;
  }
  Truth truth;
  Bitboard used;
  const std::vector<const Tree*> items = list->has("target") ? list->all("target") : std::vector{list};
  for (const Tree* item : items) {
    const bool takes_owner = object && item != items.front() && shares_owner(*item);
    const auto men = men_among(*this, *item, among & ~used & (takes_owner ? board().men(object->side) : among));
    if (!men) {
      return std::nullopt;
    }
    const Bitboard passing = those_passing(men->squares, test);
    const Truth holds = holds_for(*men, passing);
    truth = item == items.front() ? holds : agreed(truth, holds);
    object.reset();
    if (passing.count() == 1) {
      used |= passing;
      const auto piece = board().piece_at(passing.first());
      object = Actor{.kind = Actor::Kind::man, .at = who.at, .side = piece ? piece->color : who.side, .men = passing};
    }
  }
  return truth;
}

bool Claim::by_subject(const Test& test) const {
  if (who.kind == Actor::Kind::man) {
    return std::ranges::all_of(who.men, test);
  }
  return std::ranges::any_of(is_of_move() ? who.men : board().men(who.side), test);
}

Truth agreed(Truth one, Truth other) { return one == other ? one : std::nullopt; }

std::string side_name(chess::Color side) { return side == chess::Color::white ? "White" : "Black"; }

std::string no_such_man(const Tree& man, const chess::Board& board) {
  std::string text = "Nothing on the board fits \"" + spell(man.tokens) + "\".";
  for (const chess::Square square : squares_named(man)) {
    const auto piece = board.piece_at(square);
    text += " On " + square.name() + " there is ";
    text += piece
                ? "a " + std::string(base::name_of(piece->color)) + ' ' + std::string(base::name_of(piece->role)) + '.'
                : "nothing.";
  }
  return text;
}

}  // namespace takeback::prose
