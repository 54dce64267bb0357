#include "prose/clause_form.hpp"

#include <algorithm>

namespace takeback::prose {
namespace {

/// "The king is on e1 and the rook on a1", "is attacked and unguarded", and "Nf3, a blunder".
bool may_leave_out_be(const Reading& reading, const Tree* noun, const Tree& helpers, const Tree& body) {
  const bool is_place = is_among(body.token().word, "on at in");
  const Scene& scene = reading.scene;
  const bool is_joined = reading.link == Link::addition || reading.link == Link::contrast;
  const bool describes_move = scene.subject && scene.subject->kind == Actor::Kind::move;
  if (helpers.has("apposed")) {
    return helpers.parts.size() == 1;
  }
  return is_joined && helpers.parts.size() == helpers.all("not").size() && !reading.last.is_denied &&
         (noun || (reading.last.has_copula && !is_place)
              ? reading.last.has_copula
              : !scene.object && (reading.last.has_copula || describes_move));
}

bool has_sound_verb(const Reading& reading, const Tree* noun, const Tree& helpers, const Tree& body) {
  if (helpers.all("not").size() > 1 || helpers.all("be").size() > 1 ||
      (helpers.has("to") && reading.link != Link::letting) || (helpers.has("apposed") && noun == nullptr) ||
      (helpers.has("not") && noun != nullptr && noun->has("neither")) ||
      (body.has("avoid") && (helpers.has("not") || helpers.has("can") || (noun != nullptr && !noun->has("side"))))) {
    return false;
  }
  if (body.has("be")) {
    return helpers.has("be") || may_leave_out_be(reading, noun, helpers, body);
  }
  // The word after "only" or "clearly" is the verb.
  const Token& verb = body.tokens[body.tokens.size() > 1 && body.token().word.ends_with("ly") ? 1 : 0];
  const Form form = verb.inflection.form;
  if (helpers.has("apposed") && !helpers.has("relative")) {
    return form == Form::with_ing;
  }
  if (helpers.has("be") || helpers.has("have")) {
    return form == (helpers.has("be") ? Form::with_ing : Form::past);
  }
  // In "does not attack and win", the "not" reaches further than its clause.
  return noun != nullptr || !reading.last.is_denied || !helpers.parts.empty() || form == Form::with_s ||
         form == Form::with_ing;
}

Mood mood_of(const Clause& clause, const Reading& reading, const Tree& helpers) {
  if (helpers.has("must")) {
    return Mood::forced;
  }
  // In "you win by playing Kd6", nothing but the best move will do.
  const bool tells_how = clause.casting.is_participle && reading.scene.subject &&
                         reading.scene.subject->kind != Actor::Kind::move &&
                         (clause.predicate == nullptr || reading.link == Link::because);
  if (helpers.has("should") || clause.is_imperative || tells_how) {
    return Mood::advised;
  }
  if (helpers.has("can") || reading.link == Link::letting) {
    return Mood::possible;
  }
  const bool is_told = clause.casting.is_past && !helpers.has("will") && !clause.casting.has_copula &&
                       clause.body->token().word != "had";
  return is_told ? Mood::narrated : Mood::plain;
}

}  // namespace

std::optional<Clause> Clause::of(const Reading& reading, const Tree* noun, const Tree* helpers, const Tree& body,
                                 const Predicate* predicate) {
  Clause clause{.noun = noun, .body = &body, .predicate = predicate};
  Casting& casting = clause.casting;
  casting.uses = predicate ? predicate->uses : use::move | use::man | use::side | use::sequel | use::deniable;
  casting.is_action = predicate == nullptr;
  if (!helpers) {
    casting.is_past = has_word(body.tokens, "was were");
    casting.is_still = !casting.is_past && has_word(body.tokens, "still stay stays remain remains");
    clause.is_now = has_word(body.tokens, "now then");
    return noun && noun->has("neither") ? std::nullopt : std::optional(clause);
  }
  if (!has_sound_verb(reading, noun, *helpers, body)) {
    return std::nullopt;
  }
  const bool has_helper =
      std::ranges::any_of(helpers->parts, [](const Tree* part) { return !is_among(part->name, "not do now then"); });
  const bool may_command = reading.link == Link::start || reading.link == Link::stop || reading.link == Link::so;
  casting.has_copula = body.has("be");
  casting.is_past =
      std::ranges::any_of(helpers->tokens, is_past_form) || (!casting.has_copula && is_past_form(body.token()));
  casting.is_denied = helpers->has("not") || body.has("avoid") || (noun != nullptr && noun->has("neither"));
  casting.is_participle = noun == nullptr && helpers->parts.empty() && body.token().inflection.form == Form::with_ing;
  clause.is_imperative = noun == nullptr && !has_helper && !casting.has_copula && !casting.is_past && may_command &&
                         body.token().inflection.form == Form::base;
  clause.is_now = helpers->has("now");
  clause.is_then = helpers->has("then");
  clause.mood = mood_of(clause, reading, *helpers);
  casting.is_still = !casting.is_past && has_word(helpers->tokens, "still longer stay stays remain remains becomes");
  clause.is_done = casting.is_past && !helpers->has("will") && !helpers->has("can") && !helpers->has("should");
  const bool may_lack_subject = clause.is_imperative || (reading.link != Link::start && reading.link != Link::letting);
  const bool may_be_denied = (casting.uses & use::deniable) != 0 && clause.mood != Mood::forced;
  if ((!noun && !may_lack_subject) || (casting.is_denied && !may_be_denied)) {
    return std::nullopt;
  }
  return clause;
}

}  // namespace takeback::prose
