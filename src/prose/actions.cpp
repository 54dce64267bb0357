#include "prose/actions.hpp"

#include <algorithm>
#include <iterator>

#include "prose/claim.hpp"
#include "prose/geometry.hpp"
#include "prose/moves.hpp"
#include "prose/subjects.hpp"

namespace takeback::prose {
namespace {

std::vector<Actor> moves_of_occasion(const Inquiry& inquiry, const Reading& reading, const Tree& occasion) {
  const Viewpoint view = inquiry.view(reading.scene);
  if (const Tree* const move = occasion.find("move")) {
    const MovePhrase phrase(*move, view);
    return phrase.is_specific() ? phrase.find(inquiry.knowledge().moves()) : std::vector<Actor>();
  }
  const Tree& action = *occasion.find("action");
  const Tree& noun = *occasion.find("doer");
  // "If you played Kd6" supposes it, and "after you played Kd6" tells it.
  const bool is_told = action.token().inflection.form == Form::past && occasion.token().word != "if";
  std::vector<Actor> moves;
  for (const Cast& cast : Subjects(inquiry, reading, {.uses = use::sequel, .is_action = true}).named(noun)) {
    const Mood mood = is_told ? Mood::narrated : Mood::possible;
    std::ranges::copy(moves_made(inquiry, reading, action, cast.front(), mood), std::back_inserter(moves));
  }
  return moves;
}

}  // namespace

bool suits(const Actor& move, Mood mood) {
  const Node& node = *move.first;
  const auto is_as_good = [&](const Node* other) { return other != &node && is_bad(*other) == false; };
  switch (mood) {
    case Mood::plain:
    case Mood::possible: return !move.is_remote;
    case Mood::narrated: return (node.is_played || node.is_lead_in) && (move.at->is_played || move.at->is_lead_in);
    case Mood::advised: return !move.is_remote && node.is_best && goes_on_best(move);
    case Mood::forced: return suits(move, Mood::advised) && std::ranges::none_of(node.parent->children, is_as_good);
  }
  return false;
}

std::vector<Actor> moves_made(const Inquiry& inquiry, const Reading& reading, const Tree& action, const Actor& doer,
                              Mood mood) {
  const Scene& scene = reading.scene;
  const MovePhrase phrase(action, inquiry.view(scene, &doer), &doer);
  std::vector<Actor> moves = phrase.is_specific() ? phrase.find(inquiry.knowledge().moves()) : std::vector<Actor>();
  // "With Nxe5 White takes a pawn" names one move twice.
  if (const auto same =
          scene.move && (reading.means || scene.hold == Hold::near) ? phrase.as(*scene.move) : std::nullopt) {
    moves.insert(moves.begin(), *same);
  }
  for (Actor& move : moves) {
    const Node& from = *move.first->parent;
    const bool answers_best = action.has("reply") && from.is_best && from.parent == scene.base;
    const bool promotes_in_best_line =
        action.has("promotion") && mood == Mood::plain && move.at->descends_from(scene.base->best_child());
    move.is_remote = move.is_remote && !answers_best && !promotes_in_best_line;
  }
  std::erase_if(moves, [&](const Actor& move) {
    // Where the game's move is known, "you play Nf3" tells of that.
    const Node* const played = move.first->parent->played_child();
    const bool tells_of_game = mood == Mood::plain && doer.kind == Actor::Kind::side && !reading.means &&
                               !action.token().inflection.stem.starts_with("hav");
    // A move that was only asked about is not what happens, nor why.
    const Node& node = *move.first;
    const bool is_supposed = !node.is_best && !node.is_played && !node.is_lead_in && move.at != scene.move;
    const bool is_unfit_reason =
        reading.needs_reason && !node.is_best && !(scene.move && scene.move->descends_from(&node));
    return (is_supposed && mood == Mood::plain) || is_unfit_reason ||
           !suits(move, action.has("belongs") ? Mood::advised : mood) ||
           (tells_of_game && played && played != move.first);
  });
  return moves;
}

bool is_truly_not_made(const Inquiry& inquiry, const Reading& reading, const Tree& action, const Actor& doer,
                       Mood mood) {
  const Scene& scene = reading.scene;
  const MovePhrase phrase(action, inquiry.view(scene, &doer), &doer);
  if (mood == Mood::possible) {
    const Node& at = scene.move && scene.hold != Hold::far ? *scene.move : *scene.base;
    const auto names_a_man = [&](const Tree* man) {
      const auto men = men_named(*man, at, inquiry.view(scene, &doer));
      return men && men->squares.any() && !men->is_plural && !men->count;
    };
    if (action.has("castling")) {
      return doer.at == &at && doer.kind == Actor::Kind::side && !has_castling_right(at.position, doer.side);
    }
    // Only what the rules forbid: a bad move is still possible.
    const auto turn = at.position.turn() == doer.side ? at.position : at.position.after_pass();
    return doer.at == &at && turn && !action.has("belongs") && !action.has("description") && !action.has("line") &&
           std::ranges::all_of(action.all("victim"), names_a_man) &&
           std::ranges::all_of(action.all("mover"), names_a_man) && !action.has("moved") && !action.has("again") &&
           !action.has("promotion") && !phrase.fits_a_legal_move({.position = *turn});
  }
  const std::vector<Actor> moves = phrase.find(inquiry.knowledge().moves());
  return !moves.empty() && std::ranges::all_of(moves, [&](const Actor& move) {
    const Node* const played = move.first->parent->played_child();
    return mood == Mood::narrated ? played && played != move.first
                                  : mood == Mood::advised && !move.is_remote && is_bad(*move.first) == true;
  });
}

std::vector<Reading> after_occasion(Inquiry& inquiry, const Reading& reading, const Tree& occasion) {
  Reading from = reading;
  std::vector<Actor> moves = moves_of_occasion(inquiry, from, occasion);
  // After a whole clause, another "after" may start afresh.
  if (moves.empty() && (from.link != Link::start || occasion.has("instead")) && from.scene.hold == Hold::bound) {
    from.scene.hold = Hold::far;
    moves = moves_of_occasion(inquiry, from, occasion);
  }
  if (moves.empty()) {
    inquiry.object(occasion.end - occasion.tokens.size(), occasion.end, FaultKind::unsupported,
                   "The facts have no such move in that position.");
  }
  std::vector<Reading> readings;
  for (const Actor& move : moves) {
    Reading next = from;
    next.at = occasion.end;
    next.shunned = occasion.has("instead") ? move.first : next.shunned;
    if (occasion.has("before")) {
      next.scene.base = move.first->parent;
      next.scene.move = nullptr;
      next.before = move.first;
    } else if (!occasion.has("instead")) {
      next.before = occasion.has("means") ? next.before : nullptr;
      next.name(move);
      next.scene.hold = Hold::bound;
      next.scene.subject = move;
      next.scene.object.reset();
      next.scene.is_broken = false;
      next.means = occasion.has("means") ? std::optional(move) : std::nullopt;
    }
    // What follows a remote move is not what follows it here, though it may be the move that mates.
    const bool answers_best = move.first->parent == reading.scene.base->best_child();
    if (!move.is_remote || answers_best || (occasion.has("means") && move.at->position.is_checkmate())) {
      readings.push_back(next);
    }
  }
  return readings;
}

}  // namespace takeback::prose
