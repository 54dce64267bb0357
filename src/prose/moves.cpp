#include "prose/moves.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "chess/exchange.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using chess::Move;
using chess::Role;
using explain::Outcome;

const Node* child_for(const Node& from, Move move) {
  const auto found = std::ranges::find(from.children, move, &Node::move);
  return found == from.children.end() ? nullptr : *found;
}

const Node* child_written(const Node& from, const Notation& notation) {
  const auto found = std::ranges::find_if(
      from.children, [&](const Node* child) { return is_written(notation, from.position, child->move); });
  return found == from.children.end() ? nullptr : *found;
}

/// Follows a line from its first move. After "then", the reply may be left out.
const Node* end_of_line(const Tree& line, const Node& first) {
  const Node* node = &first;
  bool may_skip = false;
  for (const Tree* part : std::span(line.parts).subspan(1)) {
    if (part->name == "move") {
      const Node* const next = child_written(*node, part->token().move.value());
      const Node* const reply = may_skip ? node->best_child() : nullptr;
      node = next || !reply ? next : child_written(*reply, part->token().move.value());
    }
    if (!node) {
      return nullptr;
    }
    may_skip = part->name == "later";
  }
  return node;
}

bool fits_special_move(const Tree& words, const chess::Position& position, Move move) {
  const bool is_short = move.is_castling() && move.castling_side() == chess::CastlingSide::king_side;
  const Tree* const becomes = words.find("new");
  return (!words.has("castling") || move.is_castling()) && (!words.has("short") || is_short) &&
         (!words.has("long") || !is_short) && (!words.has("promotion") || move.promotion()) &&
         (!words.has("queening") || move.promotion() == Role::queen) &&
         (becomes == nullptr || is_role(*becomes, move.promotion().value_or(Role::king))) &&
         (!words.has("passing") || move.is_en_passant()) && (!words.has("check") || position.after(move).is_check()) &&
         (!words.has("mates") || position.after(move).is_checkmate());
}

bool fits_direction(const Tree& words, const chess::Position& position, Move move) {
  const Role role = position.moved_role(move);
  const int from = relative_rank(position.turn(), move.from().rank());
  const int to = relative_rank(position.turn(), move.destination().rank());
  const bool develops = from == 0 && to > 0 && role != Role::king;
  return (!words.has("forward") || to > from) && (!words.has("back") || to < from) &&
         (!words.has("push") || (role == Role::pawn && !position.is_capture(move))) &&
         (!words.has("develop") || develops);
}

/// "The blunder" or "the sacrifice", which only a move of the facts can be.
bool fits_verdict(const Tree& words, const Node* move) {
  const bool answers_error = move != nullptr && move->is_best && move->parent->parent != nullptr;
  if (words.has("punishes") && (!answers_error || is_bad(*move->parent) != true)) {
    return false;
  }
  if (!words.has("error") && !words.has("blunder") && !words.has("sacrifice")) {
    return true;
  }
  return move != nullptr && (!words.has("error") || is_bad(*move) == true) &&
         (!words.has("blunder") || move->label == review::Label::blunder) &&
         (!words.has("sacrifice") || is_sacrifice(*move));
}

bool has_merit(const Tree& description, const Node& move) {
  const auto beats = [&](const Node* rival) { return !rival->is_best && is_better(move, *rival) == true; };
  const Node* const played = move.parent->played_child();
  const bool is_only = move.is_only || move.before().count_legal_moves() == 1;
  return (!description.has("best") || move.is_best) && (!description.has("played") || move.is_played) &&
         (!description.has("winning") || move.worth.outcome == Outcome::win) &&
         (!description.has("drawing") || move.worth.outcome == Outcome::draw) &&
         (!description.has("losing") || move.worth.outcome == Outcome::loss) &&
         (!description.has("good") || is_good(move) == true) && (!description.has("bad") || is_bad(move) == true) &&
         (!description.has("only") || (is_only && !description.has("bad") && !description.has("losing"))) &&
         (!description.has("better") || (played ? beats(played) : std::ranges::any_of(move.parent->children, beats)));
}

}  // namespace

Actor actor_of(const Node& move) {
  const Bitboard moved(move.move.destination());
  return {.kind = Actor::Kind::move,
          .at = &move,
          .side = move.mover(),
          .men = move.move.is_castling() ? moved.with(move.move.rook_destination()) : moved,
          .first = &move};
}

bool goes_on_best(const Actor& line) {
  const Node* node = line.at;
  while (node != line.first && node->is_best) {
    node = node->parent;
  }
  return node == line.first;
}

const Node* move_in_focus(const Node& base) {
  if (const Node* const played = base.played_child()) {
    return played;
  }
  const auto is_asked = [](const Node* child) { return child->starts_line && !child->is_best; };
  return std::ranges::count_if(base.children, is_asked) == 1 ? *std::ranges::find_if(base.children, is_asked) : nullptr;
}

std::optional<bool> is_bad(const Node& move) {
  if (move.label) {
    return move.label >= review::Label::inaccuracy;
  }
  const Node* const best = move.parent->best_child();
  if (move.is_best || !best) {
    return move.is_best ? std::optional(false) : std::nullopt;
  }
  // A slower way to the same result is no error.
  if (move.worth.outcome && move.worth.outcome == best->worth.outcome) {
    return move.worth.outcome == Outcome::loss ? std::nullopt : std::optional(false);
  }
  return is_better(*best, move);
}

std::optional<bool> is_good(const Node& move) {
  const auto bad = is_bad(move);
  return bad ? std::optional(!*bad) : std::nullopt;
}

bool is_sacrifice(const Node& move) { return is_good(move) == true && static_exchange(move.before(), move.move) < 0; }

bool MovePhrase::is_specific() const {
  return (doer_ != nullptr && doer_->kind == Actor::Kind::man) ||
         std::ranges::any_of(phrase_->parts,
                             [](const Tree* part) { return !is_among(part->name, "forward back reply develop"); });
}

bool MovePhrase::fits(const Node& from, Move move) const {
  const chess::Position& position = from.position;
  if (!may_be_side(*phrase_, "owner", position.turn(), view_)) {
    return false;
  }
  if (doer_ != nullptr && (doer_->side != position.turn() ||
                           (doer_->kind == Actor::Kind::man && !men_later(*doer_, from).contains(move.from())))) {
    return false;
  }
  if (const Tree* const line = phrase_->find("line"); line && !is_written(line->token().move.value(), position, move)) {
    return false;
  }
  if (const Tree* const description = phrase_->find("description")) {
    const Node* const child = child_for(from, move);
    if (!child || !fits_description(*description, *child)) {
      return false;
    }
  }
  return fits_verdict(*phrase_, child_for(from, move)) && fits_words(from, move);
}

bool MovePhrase::fits_words(const Node& from, Move move) const {
  const auto is_square = [&](std::string_view part, chess::Square square) {
    return std::ranges::all_of(phrase_->all(part),
                               [&](const Tree* named) { return squares_named(*named).contains(square); });
  };
  const Tree* const moving = phrase_->find("moving");
  const Tree* const mover = phrase_->find("mover");
  // "Moves f3" does not say whether f3 is the start or the end, but "pushes e4" names the end.
  const bool is_unclear = mover != nullptr && mover->has("bare") && !mover->has("role") && !phrase_->has("push");
  const bool pushes_to = mover != nullptr && mover->has("bare") && phrase_->has("push") && !phrase_->has("to");
  const bool is_mover = pushes_to ? is_square("mover", move.to()) : names_man("mover", from, move.from());
  return !is_unclear && is_mover && is_square("from", move.from()) && is_square("to", move.destination()) &&
         (moving == nullptr || is_role(*moving, from.position.moved_role(move))) &&
         names_man("moved", from, move.from()) && fits_special_move(*phrase_, from.position, move) &&
         fits_direction(*phrase_, from.position, move) &&
         ((!phrase_->has("capture") && !phrase_->has("victim")) || fits_capture(from, move));
}

bool MovePhrase::fits_capture(const Node& from, Move move) const {
  const chess::Square square = move.is_en_passant() ? chess::Square(move.to().file(), move.from().rank()) : move.to();
  const bool takes_back = from.parent != nullptr && from.move.to() == move.to() && from.before().is_capture(from.move);
  return from.position.is_capture(move) && names_man("victim", from, square) && (takes_back || !phrase_->has("again"));
}

bool MovePhrase::fits_description(const Tree& description, const Node& move) const {
  const Scene& scene = *view_.scene;
  const Node& from = *move.parent;
  if (!may_be_side(description, "owner", move.mover(), view_) ||
      !may_be_side(description, "side", move.mover(), view_)) {
    return false;
  }
  if (const Tree* const after = description.find("after")) {
    return from.parent != nullptr && after->parts.size() == 1 &&
           is_written(after->token().move.value(), from.before(), from.move) && has_merit(description, move);
  }
  const bool names_side = description.has("owner") || description.has("side");
  const bool answers = &from == (scene.move ? scene.move : move_in_focus(*scene.base));
  const bool is_bound = scene.move != nullptr && scene.hold == Hold::bound;
  const bool is_here =
      is_bound ? answers : &from == scene.base || (answers && (names_side || description.has("reply")));
  return (is_here || description.has("played")) && has_merit(description, move);
}

bool MovePhrase::names_man(std::string_view part, const Node& at, chess::Square square) const {
  return std::ranges::all_of(phrase_->all(part), [&](const Tree* man) {
    const auto men = men_named(*man, at, view_);
    return men && !men->is_plural && men->count.value_or(1) == 1 && men->squares.contains(square);
  });
}

bool MovePhrase::fits_a_legal_move(const Node& from) const {
  return std::ranges::any_of(from.position.legal_moves(), [&](Move move) { return fits(from, move); });
}

std::optional<Actor> MovePhrase::as(const Node& move) const {
  const Tree* const line = phrase_->find("line");
  if (move.parent == nullptr || phrase_->has("same") || phrase_->all("line").size() > 1 ||
      !fits(*move.parent, move.move)) {
    return std::nullopt;
  }
  const Node* const end = line ? end_of_line(*line, move) : &move;
  if (!end) {
    return std::nullopt;
  }
  Actor actor = actor_of(*end);
  actor.first = &move;
  actor.side = move.mover();
  return phrase_->has("description") && !goes_on_best(actor) ? std::nullopt : std::optional(actor);
}

std::vector<Actor> MovePhrase::replies_to(const Node& position) const {
  std::vector<Actor> found;
  for (const Node* child : position.children) {
    if (const auto actor = as(*child)) {
      found.push_back(*actor);
    }
  }
  return found;
}

/// A reply, or else the move that follows the best reply.
std::vector<Actor> MovePhrase::next_after(const Node& move) const {
  std::vector<Actor> found = replies_to(move);
  const Node* reply = move.best_child();
  if (!found.empty() || !reply || fits_a_legal_move(move)) {
    return found;
  }
  // That a pawn promotes may be said of the whole line.
  for (found = replies_to(*reply); found.empty() && phrase_->has("promotion") && reply->best_child();) {
    reply = reply->best_child();
    found = replies_to(*reply);
  }
  return found;
}

std::vector<Actor> MovePhrase::last_named() const {
  const Scene& scene = *view_.scene;
  const Node* const move = scene.move ? scene.move : move_in_focus(*scene.base);
  const bool is_subject = scene.subject && scene.subject->kind == Actor::Kind::move;
  if (scene.is_broken || !move) {
    return {};
  }
  const Actor same = is_subject ? *scene.subject : actor_of(*move);
  return fits(*same.first->parent, same.first->move) ? std::vector{same} : std::vector<Actor>();
}

std::vector<Actor> MovePhrase::find(const MoveTree& tree) const {
  const Scene& scene = *view_.scene;
  if (phrase_->has("same")) {
    return last_named();
  }
  if (scene.move && scene.hold == Hold::bound) {
    return next_after(*scene.move);
  }
  std::vector<Actor> found = replies_to(*scene.base);
  const Node* const answered = scene.move ? scene.move : scene.base->played_child();
  if (!found.empty() || fits_a_legal_move(*scene.base)) {
    if (scene.move && scene.hold == Hold::near && scene.move->position.turn() != scene.base->position.turn()) {
      std::ranges::copy(replies_to(*scene.move), std::back_inserter(found));
    }
    return found;
  }
  if (answered) {
    found = scene.move ? next_after(*answered) : replies_to(*answered);
  }
  if (!found.empty()) {
    return found;
  }
  for (const Node& node : tree.nodes()) {
    if (auto actor = as(node)) {
      actor->is_remote = !node.starts_line && !node.is_lead_in;
      found.push_back(*actor);
    }
  }
  return found;
}

}  // namespace takeback::prose
