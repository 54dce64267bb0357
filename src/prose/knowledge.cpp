#include "prose/knowledge.hpp"

#include <algorithm>
#include <utility>

#include "prose/sentences.hpp"

namespace takeback::prose {
namespace {

std::vector<std::string> names_in(const Sheet& sheet) {
  std::vector<std::string> names;
  for (const Fact& fact : sheet.facts) {
    names.insert(names.end(), fact.names.begin(), fact.names.end());
  }
  return names;
}

std::vector<Tokens> clauses_true_alone(Tokens tokens) {
  std::vector<Tokens> clauses{tokens};
  const bool is_conditional = starts_with_condition(tokens);
  bool is_past_condition = !is_conditional;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string& next = tokens[at + 1].word;
    const bool is_stop = is_among(tokens[at].word, ": ;");
    const bool is_comma = tokens[at].word == ",";
    if (is_stop || (is_comma && is_past_condition && is_among(next, "and but so which where though starting from"))) {
      clauses.push_back(tokens.first(at));
    }
    if (!is_conditional && (is_stop || (is_comma && is_among(next, "and so though")))) {
      clauses.push_back(tokens.subspan(at + (is_stop ? 1 : 2)));
    }
    is_past_condition = is_past_condition || is_comma;
  }
  return clauses;
}

bool has_marks_of(const Node& node, std::string_view marks) {
  using review::Label;
  return marks.empty() || (marks == "!" && node.is_best) || (marks == "!!" && node.label == Label::brilliant) ||
         (marks == "?!" && node.label == Label::inaccuracy) || (marks == "??" && node.label == Label::blunder) ||
         (marks == "?" && node.label && is_error(*node.label));
}

/// Whether `said` asserts no more than `given`.
bool is_within(const Notation& said, const Notation& given) {
  return said.letters == given.letters && (!said.number || said.number == given.number) &&
         (!said.is_blacks || given.is_blacks) && (!said.checks || given.checks || given.mates) &&
         (!said.mates || given.mates) && (said.marks.empty() || said.marks == given.marks);
}

}  // namespace

Knowledge::Knowledge(const Sheet& sheet) : sheet_(&sheet), moves_(sheet), aliases_(aliases_of(names_in(sheet))) {
  for (const Fact& fact : sheet.facts) {
    add(fact, fact.text, true);
    for (const std::string& rewording : fact.rewordings) {
      add(fact, rewording, false);
    }
  }
}

void Knowledge::add(const Fact& fact, std::string_view text, bool starts_fact) {
  const bool has_move = !fact.lines.empty() && fact.lines.front().kind != LineKind::lead_in;
  for (const Sentence& sentence : split_sentences(text, aliases_)) {
    Source source{.fact = &fact,
                  .move = has_move ? moves_.first_move(fact.lines.front()) : nullptr,
                  .is_first = std::exchange(starts_fact, false),
                  .tokens = tokenize(sentence.text, aliases_)};
    source.terms = terms_of(source.tokens, sheet_->player);
    source.subject = ideas_of(terms_of(tokenize(fact.subject, aliases_), sheet_->player));
    for (const Tokens clause : clauses_true_alone(source.tokens)) {
      source.portions.push_back(terms_of(clause, sheet_->player));
    }
    sources_.push_back(std::move(source));
  }
}

bool Knowledge::has_move(const Notation& notation) const {
  const auto is_in_line = [&](const Node& node) {
    return node.parent && is_written(notation, node.before(), node.move) && has_marks_of(node, notation.marks);
  };
  const auto is_in_text = [&](const Source& source) {
    return std::ranges::any_of(source.tokens,
                               [&](const Token& token) { return token.move && is_within(notation, *token.move); });
  };
  return std::ranges::any_of(sources_, is_in_text) || std::ranges::any_of(moves_.nodes(), is_in_line);
}

bool Knowledge::has_word(const Token& token) const {
  return std::ranges::any_of(sources_, [&](const Source& source) {
    return std::ranges::any_of(source.tokens, [&](const Token& given) {
      return token.number ? given.number == token.number : given.inflection.stem == token.inflection.stem;
    });
  });
}

bool Knowledge::speaks_of(Tokens clause) const {
  const std::vector<Term> terms = terms_of(clause, sheet_->player);
  return std::ranges::any_of(sources_, [&](const Source& source) {
    const auto is_given = [&](const Term& term) { return std::ranges::find(source.terms, term) != source.terms.end(); };
    const auto is_new = [&](const Term& term) { return term.kind == TermKind::board && !is_given(term); };
    const auto is_shared = [&](const Term& term) { return is_idea(term) && is_given(term); };
    return std::ranges::none_of(terms, is_new) && std::ranges::any_of(terms, is_shared);
  });
}

}  // namespace takeback::prose
