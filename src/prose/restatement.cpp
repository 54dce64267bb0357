#include "prose/restatement.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "prose/figures.hpp"

namespace takeback::prose {
namespace {

bool has_kind(Terms terms, TermKind kind) { return std::ranges::find(terms, kind, &Term::kind) != terms.end(); }

std::vector<Term> terms_where(Terms terms, const auto& keep) {
  std::vector<Term> kept;
  std::ranges::copy_if(terms, std::back_inserter(kept), keep);
  return kept;
}

/// Whether the terms start with "your knight e5", and that is whose it is before or after the source's move.
bool starts_with_true_owner(Terms terms, const Source& source, const Sheet& sheet) {
  if (terms.size() < 3 || terms[0].kind != TermKind::person || !source.move || !sheet.player) {
    return false;
  }
  const auto role = base::parse_enum<chess::Role>(terms[1].text);
  const auto square = chess::Square::parse(terms[2].text);
  if (!role || !square) {
    return false;
  }
  const chess::Color colour = terms[0].text == you ? *sheet.player : opposite(*sheet.player);
  const chess::Bitboard men =
      source.move->board().men(colour, *role) | source.move->before().board().men(colour, *role);
  const chess::Bitboard others =
      source.move->board().men(opposite(colour), *role) | source.move->before().board().men(opposite(colour), *role);
  return (men & ~others).contains(*square);
}

/// On the board every word keeps its place. Only a true owner may be added to a man.
bool is_same_sequence(Terms said, Terms given, const Source& source, const Sheet& sheet) {
  const auto matters = [](const Term& term) { return !is_among(term.text, "in of , and"); };
  const std::vector<Term> expected = terms_where(given, matters);
  const std::vector<Term> found = terms_where(said, matters);
  auto next = expected.begin();
  for (std::size_t at = 0; at < found.size(); ++at) {
    if (next != expected.end() && *next == found[at]) {
      ++next;
    } else if (!starts_with_true_owner(Terms(found).subspan(at), source, sheet)) {
      return false;
    }
  }
  return next == expected.end() && !expected.empty();
}

/// The idea that has a person as its object: the "hurts" of "Time trouble hurts you".
std::string_view verb_before_object(Terms terms) {
  for (std::size_t at = 1; at < terms.size(); ++at) {
    const bool ends_clause = at + 1 == terms.size() || terms[at + 1].kind == TermKind::pause;
    if (terms[at].kind == TermKind::person && terms[at - 1].kind == TermKind::idea && ends_clause) {
      return terms[at - 1].text;
    }
  }
  return {};
}

/// The two halves of a sentence may change places, as around "is" or with a condition. No other word may move.
bool keeps_roles(Terms said, Terms given, const Ideas& ideas) {
  const auto has_role = [&](const Term& term) {
    return term.kind == TermKind::idea && ideas.contains(term.text) && !is_among(term.text, "should first often usual");
  };
  std::vector<Term> order = terms_where(said, has_role);
  const std::vector<Term> expected = terms_where(given, has_role);
  bool is_turned = order == expected;
  for (std::size_t turns = 1; turns < order.size() && !is_turned; ++turns) {
    std::ranges::rotate(order, order.begin() + 1);
    is_turned = order == expected;
  }
  return is_turned && verb_before_object(said) == verb_before_object(given);
}

/// The same ideas, in an order that keeps who does what.
bool has_same_ideas(Terms said, std::string_view owner, Terms given, const Ideas& subject) {
  const Ideas named = std::ranges::includes(ideas_of(said), subject) ? subject : Ideas();
  const auto own_ideas = [&](Terms terms) {
    Ideas ideas = ideas_of(terms);
    const Ideas& implied = std::ranges::includes(ideas, subject) ? subject : named;
    std::erase_if(ideas, [&](const std::string& idea) { return implied.contains(idea); });
    return ideas;
  };
  const auto is_opponent = [](const Term& term) { return term.kind == TermKind::person && term.text == opponent; };
  const bool has_two_sides = std::ranges::any_of(said, is_opponent) || std::ranges::any_of(given, is_opponent);
  const auto has_place = [&](const Term& term) {
    return !subject.contains(term.text) &&
           (term.kind == TermKind::ordered || term.kind == TermKind::scope || term.kind == TermKind::board ||
            term.text == "but" || (term.kind == TermKind::person && has_two_sides));
  };
  std::vector<Term> said_order = terms_where(said, has_place);
  std::vector<Term> given_order = terms_where(given, has_place);
  said_order.erase(std::ranges::unique(said_order).begin(), said_order.end());
  given_order.erase(std::ranges::unique(given_order).begin(), given_order.end());
  Ideas ideas = own_ideas(said);
  // Advice under a subject is advice on how to avoid it.
  if (!named.empty() && ideas.contains("should")) {
    std::erase_if(ideas, [](const std::string& idea) { return is_among(idea, "avoid fix reduc"); });
  }
  return !ideas.empty() && ideas == own_ideas(given) && said_order == given_order && keeps_roles(said, given, ideas) &&
         (owner == you || has_kind(said, TermKind::person));
}

bool is_about_board(const Source& source) {
  return source.move != nullptr ||
         std::ranges::any_of(source.tokens, [](const Token& token) { return token.move || token.square; });
}

}  // namespace

bool quotes(Tokens sentence, const Source& source) {
  return std::ranges::equal(sentence, source.tokens, [](const Token& said, const Token& given) {
    return said.word == given.word && (!given.move || said.text == given.text);
  });
}

bool quotes_under_subject(Tokens sentence, const Source& source) {
  const std::size_t size = source.tokens.size();
  if (source.subject.empty() || sentence.size() < size + 2 || !quotes(sentence.last(size), source)) {
    return false;
  }
  const Tokens heading = sentence.first(sentence.size() - size);
  const std::vector<Term> terms = terms_of(heading, std::nullopt);
  return heading.back().word == ":" && ideas_of(terms) == source.subject && !has_kind(terms, TermKind::number) &&
         !has_kind(terms, TermKind::person);
}

bool restates(Terms said, std::string_view owner, const Source& source, const Sheet& sheet) {
  if (has_kind(said, TermKind::number)) {
    return has_figures_of(said, owner, source.figures, source.subject);
  }
  return compares_figures_of(said, source.figures, source.subject) ||
         std::ranges::any_of(source.portions, [&](Terms portion) {
           if (is_about_board(source)) {
             return is_same_sequence(said, portion, source, sheet);
           }
           return !has_kind(portion, TermKind::number) && has_same_ideas(said, owner, portion, source.subject);
         });
}

bool restates_of_move(Terms said, const Node& move, const Source& source, const Sheet& sheet) {
  if (source.tokens.empty()) {
    return false;
  }
  const Token& first = source.tokens.front();
  const bool is_named = first.move && is_written(*first.move, move.before(), move.move) &&
                        (source.move == nullptr || move.descends_from(source.move));
  if (!is_named && (first.word != "it" || source.move != &move)) {
    return false;
  }
  return std::ranges::any_of(source.portions, [&](Terms portion) {
    const bool starts_sentence = !portion.empty() && portion.front() == source.terms.front();
    return starts_sentence && is_same_sequence(said, portion.subspan(is_named ? 1 : 0), source, sheet);
  });
}

}  // namespace takeback::prose
