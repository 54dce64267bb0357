#include "prose/subjects.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "prose/claim.hpp"
#include "prose/moves.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using Kind = Actor::Kind;

void append(std::vector<Cast>& casts, const std::vector<Cast>& more) {
  casts.insert(casts.end(), more.begin(), more.end());
}

std::vector<Cast> each_alone(const std::vector<Actor>& actors) {
  std::vector<Cast> casts;
  std::ranges::transform(actors, std::back_inserter(casts), [](const Actor& actor) { return Cast{actor}; });
  return casts;
}

Actor men_on(const Node& at, Bitboard squares) {
  const auto piece = at.board().piece_at(squares.first());
  return {.kind = Kind::man, .at = &at, .side = piece ? piece->color : at.position.turn(), .men = squares};
}

}  // namespace

Subjects::Subjects(const Inquiry& inquiry, const Reading& reading, Casting casting)
    : inquiry_(&inquiry), reading_(&reading), scene_(&reading.scene), casting_(casting) {}

std::vector<const Node*> Subjects::boards() const {
  const Node* const base = scene_->base;
  const Node* const move = scene_->move;
  const Node* const played = base->played_child();
  const auto has = [&](unsigned use) { return (casting_.uses & use) != 0; };
  if (reading_->before) {
    return {base};
  }
  if (const Node* const last = move ? move : move_in_focus(*base); last && casting_.is_still && !casting_.is_action) {
    return {last};
  }
  if (!move) {
    if (played && reading_->is_now && !casting_.is_action) {
      return {played};
    }
    const bool may_follow_game = has(use::sequel) || !has(use::placement | use::worth);
    return played && may_follow_game ? std::vector{base, played} : std::vector{base};
  }
  if (casting_.is_action) {
    return {move, move->parent, base};
  }
  if (scene_->hold == Hold::bound || reading_->is_now) {
    return {move};
  }
  if (scene_->hold == Hold::near) {
    return has(use::worth) && !casting_.is_past ? std::vector{move} : std::vector{move, scene_->first->parent};
  }
  if (has(use::placement)) {
    return {base};
  }
  const bool goes_on = reading_->link == Link::contrast && !casting_.is_past && !has(use::worth);
  return goes_on ? std::vector{move, base} : std::vector{base, move};
}

std::vector<Cast> Subjects::sides(chess::Color side) const {
  std::vector<Cast> casts;
  for (const Node* at : boards()) {
    casts.push_back({{.kind = Kind::side, .at = at, .side = side}});
  }
  return casts;
}

std::vector<Cast> Subjects::positions(std::optional<chess::Color> side) const {
  std::vector<Cast> casts = side ? sides(*side) : addressed();
  for (Cast& cast : casts) {
    cast.front().kind = Kind::position;
  }
  return casts;
}

std::vector<Cast> Subjects::addressed() const {
  return sides(inquiry_->knowledge().sheet().player.value_or(scene_->base->position.turn()));
}

std::vector<Cast> Subjects::named(const Tree& noun) {
  if (noun.has("move")) {
    return moves(noun);
  }
  if (const Tree* const list = noun.find("targets")) {
    std::vector<Cast> casts;
    for (const Node* at : boards()) {
      append(casts, men(list->all("target"), *at));
    }
    return casts;
  }
  if (noun.has("it")) {
    return called_it();
  }
  if (noun.has("both")) {
    std::vector<Cast> casts = sides(chess::Color::white);
    for (Cast& cast : casts) {
      cast.push_back({.kind = Kind::side, .at = cast.front().at, .side = chess::Color::black});
    }
    return casts;
  }
  const Tree* const named = noun.has("side") ? noun.find("side") : noun.find("owner");
  const auto side = named ? side_named(*named, inquiry_->view(*scene_)) : std::nullopt;
  if (named && !side) {
    hint_ = "It is not clear which side \"" + spell(named->tokens) + "\" is.";
    return {};
  }
  const bool follows_occasion = scene_->move != nullptr && scene_->hold == Hold::bound && !reading_->means;
  if (noun.has("turn") && (follows_occasion ? scene_->move : scene_->base)->position.turn() != side) {
    return {};
  }
  return noun.has("position") ? positions(side) : sides(side.value());
}

std::vector<Cast> Subjects::moves(const Tree& noun) {
  const std::vector<const Tree*> list = noun.all("move");
  Cast all;
  for (const Tree* move : list) {
    const MovePhrase phrase(*move, inquiry_->view(*scene_));
    std::vector<Actor> found = phrase.is_specific() ? phrase.find(inquiry_->knowledge().moves()) : Cast();
    const Tree* const line = move->find("line");
    if (!line || !inquiry_->knowledge().writes_move(line->token().move.value())) {
      std::erase_if(found, [](const Actor& actor) { return actor.is_remote && !actor.at->parent->starts_line; });
    }
    if (found.empty()) {
      hint_ = "The facts have no such move as \"" + spell(move->tokens) + "\" in that position.";
      return {};
    }
    if (list.size() == 1 && !casting_.is_denied) {
      return each_alone(found);
    }
    all.insert(all.end(), found.begin(), found.end());
  }
  return {all};
}

std::vector<Actor> Subjects::candidates(const Tree& man, const Node& at) {
  const auto men = man.has("it") ? std::nullopt : men_named(man, at, inquiry_->view(*scene_));
  if (!men || men->squares.empty()) {
    if (men && !lacks_man_) {
      hint_ = no_such_man(man, at.board());
      lacks_man_ = true;
    }
    return {};
  }
  const bool is_empty_square = !at.board().occupied().contains(men->squares.first());
  if ((is_empty_square && !casting_.has_copula) || men->count.value_or(men->squares.count()) != men->squares.count() ||
      (men->is_plural && !men->squares.more_than_one())) {
    return {};
  }
  if (men->is_plural && !casting_.is_denied) {
    return {men_on(at, men->squares)};
  }
  std::vector<Actor> actors;
  for (const chess::Square square : men->squares) {
    actors.push_back(men_on(at, Bitboard(square)));
  }
  return actors;
}

/// "The knight" is either knight, but to deny something of it is to deny it of both.
std::vector<Cast> Subjects::men(const std::vector<const Tree*>& list, const Node& at) {
  constexpr std::size_t most_casts = 32;
  std::vector<Cast> casts(1);
  for (const Tree* man : list) {
    const std::vector<Actor> found = candidates(*man, at);
    if (casting_.is_denied && !found.empty()) {
      casts.front().insert(casts.front().end(), found.begin(), found.end());
      continue;
    }
    std::vector<Cast> longer;
    for (const Cast& cast : casts) {
      for (const Actor& actor : found) {
        const bool fits =
            cast.empty() || (cast.back().men != actor.men && (!shares_owner(*man) || cast.back().side == actor.side));
        if (fits && longer.size() < most_casts) {
          longer.emplace_back(cast).push_back(actor);
        }
      }
    }
    casts = std::move(longer);
    if (casts.empty()) {
      break;
    }
  }
  return casts;
}

/// An earlier actor as a subject. A move may stand for the man that made it.
std::vector<Cast> Subjects::again(const Actor& actor) const {
  switch (actor.kind) {
    case Kind::side: return sides(actor.side);
    case Kind::position: return positions(actor.side);
    case Kind::move:
      return {{(casting_.uses & use::move) != 0 ? actor : men_on(*actor.at, Bitboard(actor.at->move.destination()))}};
    case Kind::man: break;
  }
  const bool has_moved_on = scene_->move != nullptr && scene_->hold == Hold::bound;
  const Node& at = has_moved_on ? *scene_->move : *actor.at;
  const Bitboard men = men_later(actor, at);
  return men.count() == actor.men.count() ? each_alone({men_on(at, men)}) : std::vector<Cast>();
}

std::vector<Cast> Subjects::called_it() const {
  const std::optional<Actor>& subject = scene_->subject;
  const std::optional<Actor>& object = scene_->object;
  if (scene_->is_broken) {
    return {};
  }
  if (!subject) {
    const Node* const focus = scene_->move ? scene_->move : move_in_focus(*scene_->base);
    if (!focus || casting_.names_position) {
      return positions();
    }
    // "It is a draw" may be said of the position or of the move, so it must be true of both.
    std::vector<Cast> casts = again(actor_of(*focus));
    if (casting_.has_copula && (casting_.uses & use::position) != 0 && !scene_->move) {
      casts.front().push_back(positions().front().front());
    }
    return casts;
  }
  if (subject->kind == Kind::man) {
    // After "The bishop attacks the knight", it could be either.
    return object ? std::vector<Cast>() : again(*subject);
  }
  if (subject->kind == Kind::move && (!object || (casting_.uses & use::move) != 0)) {
    return again(*subject);
  }
  return object ? again(*object) : positions();
}

std::vector<Cast> Subjects::carried() const {
  const std::optional<Actor>& subject = scene_->subject;
  const std::optional<Actor>& object = scene_->object;
  if (reading_->link == Link::which && object) {
    return again(*object);
  }
  if (!subject) {
    return {};
  }
  std::vector<Cast> casts = again(*subject);
  if (subject->kind == Kind::move && (casting_.uses & (use::move | use::man)) == 0) {
    casts = sides(subject->side);
  }
  if (casting_.is_participle && object && object->kind == Kind::move) {
    append(casts, again(*object));
  }
  return casts;
}

}  // namespace takeback::prose
