#include "prose/echoes.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "prose/claim.hpp"
#include "prose/moves.hpp"
#include "prose/restatement.hpp"
#include "prose/subjects.hpp"
#include "prose/timing.hpp"

namespace takeback::prose {
namespace {

bool names_move(Tokens tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].move && (!tokens[at].square || at == 0 || is_among(tokens[at - 1].word, ": after with is was"))) {
      return true;
    }
  }
  return false;
}

bool names_its_move(Tokens tokens, const Node& move) {
  return names_move(tokens) && std::ranges::any_of(tokens, [&](const Token& token) {
           return token.move && is_written(*token.move, move.before(), move.move);
         });
}

/// "White wins a knight" is true after one move, and not after another.
bool is_in_its_line(const Reading& reading, Tokens said, const Source& source) {
  const Scene& scene = reading.scene;
  if (source.move && source.move == reading.shunned) {
    return false;
  }
  if (!scene.move) {
    return source.move == nullptr || source.move->is_best || source.move->is_played || names_move(said);
  }
  if (scene.hold != Hold::bound &&
      (source.move ? names_its_move(said, *source.move) : scene.hold == Hold::far || names_move(said))) {
    return true;
  }
  if (scene.fact == source.fact && scene.hold == Hold::far) {
    return true;
  }
  if (!source.move || starts_with_pronoun(source.tokens)) {
    return scene.move == source.move;
  }
  return scene.move->descends_from(source.move);
}

/// Terms know neither the number of a move nor its signs.
bool keeps_moves(Tokens said, const Source& source) {
  return std::ranges::all_of(said, [&](const Token& token) {
    const auto is_move = [&](const Token& given) { return given.move && is_within(*token.move, *given.move); };
    return !token.move || token.square || std::ranges::any_of(source.tokens, is_move);
  });
}

/// Whether the words have a verb that the source, a sentence about a move, has in this form after `word`.
bool has_verb_after(std::string_view word, Form form, Tokens said, const Source& source) {
  const Tokens given = source.tokens;
  for (std::size_t at = 1; source.move && at < given.size(); ++at) {
    if (given[at - 1].word == word && given[at].inflection.form == form &&
        std::ranges::includes(ideas_of(terms_of(said, std::nullopt)),
                              ideas_of(terms_of(given.subspan(at, 1), std::nullopt)))) {
      return true;
    }
  }
  return false;
}

/// Terms have no "which": in "d4 allows Nxe4 and attacks the knight", it is another move that attacks.
bool keeps_doer(Tokens said, const Source& source) {
  const auto is_relative = [](const Token& token) {
    return is_among(token.word, "which that") || token.inflection.form == Form::with_ing;
  };
  return std::ranges::any_of(said, is_relative) || !has_verb_after("which", Form::with_s, said, source);
}

/// Terms drop "still", "already" and "or", each of which changes what is said of a board.
bool adds_no_time_or_choice(Tokens said, const Source& source) {
  return source.move == nullptr || std::ranges::none_of(said, [&](const Token& token) {
           return is_among(token.word, "still already now currently far or") && !has_word(source.tokens, token.word);
         });
}

/// Terms have no tense: "White has won a rook" is not what a line wins. Only the move of the game has done anything.
bool keeps_tense(Tokens said, const Source& source, const Node* doer) {
  if (source.move == nullptr || (doer != nullptr && doer->is_played)) {
    return true;
  }
  const auto terms = [](const Token& token) { return terms_of(Tokens(&token, 1), std::nullopt); };
  return std::ranges::all_of(said, [&](const Token& token) {
    const auto is_same = [&](const Token& given) { return is_past_form(given) && terms(given) == terms(token); };
    return !is_past_form(token) || std::ranges::any_of(source.tokens, is_same);
  });
}

/// The move that some tokens start with, as a line of the source has it.
const Node* leading_move(const Inquiry& inquiry, Tokens said, const Source& source) {
  const Token& first = said[said.size() > 1 && is_among(said[0].word, "after with") ? 1 : 0];
  for (const Node& node : inquiry.knowledge().moves().nodes()) {
    const bool is_near = source.move ? node.descends_from(source.move) : node.starts_line;
    if (first.move && node.parent && is_near && is_written(*first.move, node.before(), node.move)) {
      return &node;
    }
  }
  return nullptr;
}

/// "The king was guarding f7" is true before the move, and only in the past tense.
bool keeps_time(const Inquiry& inquiry, const Reading& reading, Tokens said, const Source& source) {
  if (has_verb_after("was", Form::with_ing, said, source)) {
    const bool is_later = reading.is_now || (reading.scene.move != nullptr && reading.scene.hold == Hold::bound);
    return !is_later && std::ranges::any_of(said, is_past_form);
  }
  const Node* const doer = said.front().move ? leading_move(inquiry, said, source) : nullptr;
  return reading.before == nullptr && adds_no_time_or_choice(said, source) && keeps_tense(said, source, doer);
}

/// What a fact says of a move deep in its line is not so of the position that the text has reached.
bool keeps_place_in_line(const Inquiry& inquiry, const Reading& reading, std::size_t end, const Source& source) {
  const Scene& scene = reading.scene;
  if (source.move == nullptr) {
    return true;
  }
  const Node* const named = leading_move(inquiry, inquiry.between(reading.at, end), source);
  if (named == nullptr) {
    const Node* const own = leading_move(inquiry, source.tokens, source);
    return own == nullptr || own == source.move || own == scene.move;
  }
  const bool is_next = named == scene.move || named->parent == scene.move;
  if (scene.move != nullptr && scene.hold == Hold::bound) {
    return is_next;
  }
  return is_next || named == source.move || named->parent->is_played || !inquiry.says_here(end);
}

bool names_subject(Terms said, const Source& source) {
  return !source.subject.empty() && std::ranges::includes(ideas_of(said), source.subject);
}

/// "41 times you put a piece where it could be won" needs no heading.
bool counts_occasions(const Source& source) {
  return source.terms.size() > 1 && source.terms[0].kind == TermKind::number && source.terms[1].text == "times";
}

Reading echoed(const Inquiry& inquiry, Reading reading, std::size_t end, const Source& source) {
  const Tokens said = inquiry.between(reading.at, end);
  const std::vector<Term> terms = terms_of(said, inquiry.knowledge().sheet().player);
  Scene& scene = reading.scene;
  const Node* const named = leading_move(inquiry, said, source);
  if (const Node* const move = named ? named : source.move) {
    reading.name(actor_of(*move));
    scene.hold = named ? scene.hold : Hold::far;
  }
  // Unless the words start with their move, it is not known what a later "it" would be.
  const bool has_subject =
      (named != nullptr && said.front().move) || (source.move != nullptr && starts_with_pronoun(said));
  scene.subject = has_subject ? std::optional(actor_of(*scene.move)) : std::nullopt;
  scene.object.reset();
  scene.is_broken = !has_subject && scene.base != nullptr;
  scene.fact = source.fact;
  scene.topic = source.topic;
  for (const Source& other : inquiry.knowledge().sources()) {
    scene.topic = scene.topic.empty() && names_subject(terms, other) ? std::string_view(other.topic) : scene.topic;
  }
  const auto last_person = std::ranges::find(terms.rbegin(), terms.rend(), TermKind::person, &Term::kind);
  const bool has_scope = std::ranges::find(terms, TermKind::scope, &Term::kind) != terms.end();
  reading.last = {.can_be_reason = true,
                  .is_narrow = !scene.topic.empty() || has_scope || starts_with_condition(said),
                  .owner = last_person != terms.rend() && last_person->text == opponent ? opponent : you};
  reading.at = end;
  reading.informs = true;
  return reading;
}

bool is_about_its_subject(const Reading& reading, Terms said, const Source& source) {
  const Scene& scene = reading.scene;
  const bool is_same_topic = scene.fact == source.fact || (!scene.topic.empty() && scene.topic == source.topic);
  if (!source.subject.empty() && !is_same_topic && !names_subject(said, source)) {
    return false;
  }
  // A number with its measure named needs no sentence before it.
  const bool has_own_measure = source.figures.size() > source.terms.size() && !ideas_of(said).empty();
  if (source.leans && scene.fact != source.fact && !has_own_measure) {
    return false;
  }
  const bool has_person = std::ranges::find(said, TermKind::person, &Term::kind) != said.end();
  const bool leans =
      reading.link != Link::start && reading.last.is_narrow && !has_person && !names_subject(said, source);
  // Two true figures joined by "because" are a reason that no fact gives.
  const bool is_new_reason =
      (reading.needs_reason || reading.link == Link::so) && scene.fact != nullptr && source.move == nullptr;
  return is_same_topic || (!leans && !is_new_reason);
}

void find_restated_predicates(Inquiry& inquiry, const Reading& reading, const Tree* noun, std::vector<Reading>& found) {
  const Sheet& sheet = inquiry.knowledge().sheet();
  const std::size_t from = noun ? noun->end : reading.at;
  Subjects subjects(inquiry, reading, {.uses = use::move});
  for (const Cast& cast : noun ? subjects.named(*noun) : subjects.carried()) {
    const Actor& move = cast.front();
    const bool is_one_move = (noun == nullptr || !noun->has("neither")) && cast.size() == 1 &&
                             move.kind == Actor::Kind::move && move.first == move.at &&
                             is_due(inquiry, reading, move, inquiry.tokens().size());
    for (std::size_t end = inquiry.tokens().size(); is_one_move && end > from; --end) {
      const std::vector<Term> said =
          inquiry.is_boundary(end) ? terms_of(inquiry.between(from, end), sheet.player) : std::vector<Term>();
      const auto source = std::ranges::find_if(inquiry.knowledge().sources(), [&](const Source& one) {
        const Tokens words = inquiry.between(from, end);
        return !said.empty() && restates_of_move(said, *move.at, one, sheet) && keeps_doer(words, one) &&
               adds_no_time_or_choice(words, one) && keeps_tense(words, one, move.at);
      });
      if (source != inquiry.knowledge().sources().end()) {
        Reading& next = found.emplace_back(echoed(inquiry, reading, end, *source));
        next.name(move);
        next.scene.subject = move;
        next.scene.is_broken = false;
      }
    }
  }
}

}  // namespace

std::optional<Reading> after_quotation(Inquiry& inquiry, const Reading& reading) {
  const Tokens said = inquiry.tokens();
  const Scene& scene = reading.scene;
  for (const Source& source : inquiry.knowledge().sources()) {
    const bool is_headed = quotes_under_subject(said, source);
    if (!is_headed && !quotes(said, source)) {
      continue;
    }
    const bool keeps_topic = source.subject.empty() || is_headed || scene.topic == source.topic ||
                             names_subject(source.terms, source) || counts_occasions(source);
    const bool dangles = scene.fact != source.fact &&
                         (source.leans || (scene.is_broken && !source.is_first && starts_with_pronoun(said)));
    const bool starts_afresh = source.is_first && !starts_with_pronoun(said);
    if (keeps_topic && !dangles && (starts_afresh || is_in_its_line(reading, said, source))) {
      return echoed(inquiry, reading, said.size(), source);
    }
    inquiry.object(
        0, said.size(), FaultKind::unsupported,
        source.subject.empty() ? "They say it of something else." : "Name what it is about: " + source.topic + '.');
  }
  return std::nullopt;
}

std::vector<Reading> after_restatement(Inquiry& inquiry, const Reading& reading) {
  const Sheet& sheet = inquiry.knowledge().sheet();
  std::vector<Reading> found;
  for (std::size_t end = inquiry.tokens().size(); end > reading.at; --end) {
    if (!inquiry.is_boundary(end)) {
      continue;
    }
    const Tokens tokens = inquiry.between(reading.at, end);
    const std::vector<Term> said = terms_of(tokens, sheet.player);
    for (const Source& source : inquiry.knowledge().sources()) {
      if (is_in_its_line(reading, tokens, source) && is_about_its_subject(reading, said, source) &&
          restates(said, reading.last.owner, source, sheet) && keeps_moves(tokens, source) &&
          keeps_doer(tokens, source) && keeps_time(inquiry, reading, tokens, source) &&
          keeps_place_in_line(inquiry, reading, end, source)) {
        found.push_back(echoed(inquiry, reading, end, source));
      }
    }
  }
  if (reading.scene.base) {
    for (const Tree& noun : inquiry.parser().parse("noun", reading.at)) {
      find_restated_predicates(inquiry, reading, &noun, found);
    }
    if (reading.link != Link::start) {
      find_restated_predicates(inquiry, reading, nullptr, found);
    }
  }
  return found;
}

}  // namespace takeback::prose
