#include "prose/timing.hpp"

namespace takeback::prose {
namespace {

bool has(const Clause& clause, unsigned use) { return (clause.casting.uses & use) != 0; }

/// It tells what a move brings about, as "wins a pawn" and "the chances drop" do.
bool tells_sequel(const Clause& clause) {
  if (has(clause, use::worth)) {
    return clause.body->has("from") || clause.body->has("falls") || clause.body->has("rises");
  }
  return clause.predicate != nullptr && has(clause, use::sequel | use::reason);
}

}  // namespace

bool comes_before(const Reading& reading, const Actor& move) {
  return reading.before == nullptr || (move.first != reading.before && move.first->parent == reading.before->parent);
}

bool is_due(const Inquiry& inquiry, const Reading& reading, const Actor& move, std::size_t end) {
  const Scene& scene = reading.scene;
  const Node& from = *move.first->parent;
  // Without "then", "after Qe6+, hxg3+" would hide that it needs one reply of several.
  const bool skips_reply = scene.move != nullptr && scene.hold == Hold::bound && from.parent == scene.move &&
                           scene.move->position.count_legal_moves() > 1 &&
                           !has_word(inquiry.between(0, end), "then later");
  const bool needs_shunned = reading.shunned != nullptr && move.first->descends_from(reading.shunned);
  return comes_before(reading, move) && !skips_reply && !needs_shunned && !(move.is_remote && inquiry.says_here(end));
}

bool is_in_time(const Inquiry& inquiry, const Reading& reading, const Clause& clause, const Actor& subject,
                std::size_t end) {
  if (subject.kind == Actor::Kind::move) {
    const bool has_happened = subject.first->is_played || subject.first->is_lead_in;
    const bool is_told = clause.mood == Mood::narrated && !has(clause, use::worth);
    return is_due(inquiry, reading, subject, end) && (has_happened || !is_told);
  }
  if (reading.before && (reading.is_now || tells_sequel(clause) || subject.at != reading.before->parent)) {
    return false;
  }
  // How the board is after one move does not tell how it ends up.
  const bool is_of_one_board = !has(clause, use::worth | use::reason | use::sequel);
  const Tokens words = inquiry.between(0, end);
  const bool looks_ahead = has_word(words, "end ends ended eventually ultimately soon later") ||
                           (!has(clause, use::placement) && has_word(words, "stay stays remain remains"));
  return !is_of_one_board || !looks_ahead || subject.at->best_child() == nullptr;
}

bool may_look_again(const Reading& reading, const Clause& clause, const Actor& subject) {
  const Scene& scene = reading.scene;
  if (subject.kind == Actor::Kind::move) {
    return true;
  }
  // What is false before the game's move is not saved by being true after it.
  if (scene.move == nullptr) {
    return reading.is_now || has(clause, use::sequel) || subject.at != scene.base->played_child();
  }
  // Nor is "O-O-O loses, and the king guards f7" saved by being true before. A reason may lie before the move.
  const bool follows_move = scene.hold == Hold::near || reading.link == Link::contrast;
  return !follows_move || subject.at == scene.move || clause.casting.is_past || reading.needs_reason ||
         has(clause, use::worth);
}

}  // namespace takeback::prose
