#include "prose/knowledge.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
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
    if ((is_comma && next == "so") || (!is_conditional && (is_stop || (is_comma && is_among(next, "and though"))))) {
      clauses.push_back(tokens.subspan(at + (is_stop ? 1 : 2)));
    }
    is_past_condition = is_past_condition || is_comma;
  }
  return clauses;
}

/// The biggest leak is also a leak, and the thing to work on.
void add_advice_on_biggest_leak(Source& source) {
  const std::array<Term, 2> biggest_leak{{{TermKind::idea, "biggest"}, {TermKind::idea, "leak"}}};
  const auto found = std::ranges::search(source.terms, biggest_leak);
  if (found.empty() || found.begin() - source.terms.begin() > 1 || source.terms.front().text != you) {
    return;
  }
  for (const std::string_view ideas : {"leak", "among biggest leak", "should practise", "should practise first",
                                       "biggest thing practise", "cost most point", "cost most"}) {
    std::vector<Term>& portion = source.portions.emplace_back(found.end(), source.terms.end());
    for (const std::string_view idea : base::words(ideas)) {
      portion.push_back({TermKind::idea, std::string(idea)});
    }
  }
}

std::string quoted_in(std::string_view sentence) {
  const std::string plain = plain_signs(sentence);
  const auto parts = base::split(plain, '"');
  return parts.size() > 2 ? std::string(parts[1]) : "";
}

std::vector<Term> with_scope(std::vector<Term> terms, const Ideas& scope) {
  for (Term& term : terms) {
    term.kind = term.kind == TermKind::idea && scope.contains(term.text) ? TermKind::scope : term.kind;
  }
  return terms;
}

/// "For your opponents it is 48%" has its measure from the sentence before it.
void link_to(Source& source, const Source& before) {
  const auto refers_back = [](const Token& token) { return is_among(token.word, "them these those there difference"); };
  const bool has_no_measure = ideas_of(source.terms).empty();
  if (has_no_measure) {
    source.figures = before.figures;
    source.figures.push_back({TermKind::pause, "but"});
    source.figures.insert(source.figures.end(), source.terms.begin(), source.terms.end());
  }
  // A subject tells what "it" is, but not which of its measures a bare number belongs to.
  const bool points_back = starts_with_pronoun(source.tokens) || std::ranges::any_of(source.tokens, refers_back);
  source.leans = has_no_measure || (source.topic.empty() && points_back);
}

bool has_marks_of(const Node& node, std::string_view marks) {
  using review::Label;
  return marks.empty() || (marks == "!" && node.is_best) || (marks == "!!" && node.label == Label::brilliant) ||
         (marks == "?!" && node.label == Label::inaccuracy) || (marks == "??" && node.label == Label::blunder) ||
         (marks == "?" && node.label && is_error(*node.label));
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
  std::string quoted_before;
  const std::size_t first = sources_.size();
  for (const Sentence& sentence : split_sentences(text, aliases_)) {
    Source source{.fact = &fact,
                  .move = has_move ? moves_.first_move(fact.lines.front()) : nullptr,
                  .is_first = std::exchange(starts_fact, false),
                  .tokens = tokenize(sentence.text, aliases_)};
    source.terms = terms_of(source.tokens, sheet_->player);
    const auto ideas_in = [&](std::string_view words) {
      return ideas_of(terms_of(tokenize(words, aliases_), sheet_->player));
    };
    const std::string quoted = quoted_in(sentence.text);
    const bool takes_up_quoted = fact.subject.empty() && sentence.text.starts_with("It ");
    source.topic = takes_up_quoted ? quoted_before : fact.subject;
    source.subject = ideas_in(source.topic);
    source.figures = with_scope(source.terms, ideas_in(quoted));
    quoted_before = quoted;
    if (sources_.size() > first && !source.move) {
      link_to(source, sources_.back());
    }
    for (const Tokens clause : clauses_true_alone(source.tokens)) {
      source.portions.push_back(terms_of(clause, sheet_->player));
    }
    add_advice_on_biggest_leak(source);
    sources_.push_back(std::move(source));
  }
}

bool Knowledge::has_move(const Notation& notation) const {
  const auto is_in_line = [&](const Node& node) {
    return node.parent && is_written(notation, node.before(), node.move) && has_marks_of(node, notation.marks);
  };
  return writes_move(notation) || std::ranges::any_of(moves_.nodes(), is_in_line);
}

bool Knowledge::writes_move(const Notation& notation) const {
  return std::ranges::any_of(sources_, [&](const Source& source) {
    return std::ranges::any_of(source.tokens,
                               [&](const Token& token) { return token.move && is_within(notation, *token.move); });
  });
}

bool Knowledge::has_word(const Token& token) const {
  return std::ranges::any_of(sources_, [&](const Source& source) {
    return source.subject.contains(token.inflection.stem) ||
           std::ranges::any_of(source.tokens, [&](const Token& given) {
             return token.number ? given.number == token.number : given.inflection.stem == token.inflection.stem;
           });
  });
}

std::optional<int> Knowledge::chances_forgone(const Node& move) const {
  const Number own{.value = static_cast<double>(move.worth.chances().value_or(-1)), .is_percent = true};
  for (const Source& source : sources_) {
    const Tokens end = Tokens(source.tokens).last(std::min<std::size_t>(4, source.tokens.size()));
    if (source.move == &move && end.size() == 4 && end[0].number == own && end[1].word == "instead" && end[3].number) {
      return static_cast<int>(end[3].number->value);
    }
  }
  return std::nullopt;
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
