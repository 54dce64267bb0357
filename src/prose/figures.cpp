#include "prose/figures.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "prose/segments.hpp"

namespace takeback::prose {
namespace {

/// "Of the 31 endgames, you won 22" is "you won 22 of the 31 endgames".
std::vector<Term> with_total_last(Terms terms) {
  std::vector<Term> turned(terms.begin(), terms.end());
  const auto pause = std::ranges::find(turned, TermKind::pause, &Term::kind);
  if (pause != turned.end() && turned.front().text == "of" && turned.back().kind == TermKind::number &&
      std::ranges::count(turned, TermKind::pause, &Term::kind) == 1) {
    std::ranges::rotate(turned, pause + 1);
    turned.pop_back();
  }
  return turned;
}

/// Those terms of a kind that are said come in the fact's order.
bool keeps_order(Terms said, Terms fact, TermKind kind) {
  auto from = fact.begin();
  for (const Term& term : said) {
    if (term.kind == kind && std::ranges::find(fact, term) != fact.end()) {
      from = std::find(from, fact.end(), term);
      if (from == fact.end()) {
        return false;
      }
    }
  }
  return true;
}

/// What the percentage that `share` points to is a share of: the losses in "14% of your losses".
const Term* whole_of(Terms terms, Terms::iterator share) {
  const Terms rest(share + 1, terms.end());
  if (!share->number.is_percent || rest.empty() || rest.front().text != "of") {
    return nullptr;
  }
  const Terms words = rest.subspan(1);
  const auto whole = std::ranges::find_if(words, [](const Term& term) { return term.kind != TermKind::person; });
  return whole == words.end() ? nullptr : &*whole;
}

/// "You lost 14% of your games on time" has the words of "14% of your losses were on time", and another whole.
bool keeps_wholes(Terms said, Terms fact) {
  for (auto given = fact.begin(); given != fact.end(); ++given) {
    const Term* const whole = whole_of(fact, given);
    const auto same = std::ranges::find(said, *given);
    if (whole != nullptr && whole->kind == TermKind::ordered && same != said.end()) {
      const Term* const own = whole_of(said, same);
      if (!own || *own != *whole) {
        return false;
      }
    }
  }
  return true;
}

/// Words with no figure are joined to others by "and": they are a statement of their own, and not a condition.
bool joins_statements(const std::vector<Segment>& segments) {
  return std::ranges::adjacent_find(segments, [](const Segment& one, const Segment& next) {
           return next.opener == "and" && (one.figures.empty() || next.figures.empty());
         }) != segments.end();
}

class Comparison {
public:
  Comparison(Terms said, std::string_view owner, Terms fact, const Ideas& subject)
      : said_(segments_of(said, owner, false)),
        fact_(segments_of(fact, you, !subject.empty())),
        fact_ideas_(ideas_of(fact)),
        has_subject_(!subject.empty()),
        counts_subject_(has_subject_ && fact.size() > 1 && fact[0].kind == TermKind::number &&
                        fact[1].text == "times") {
    for (const Segment& segment : said_) {
      add_all(all_said_, segment.ideas);
    }
    if (has_subject_) {
      free_ = joined({"error", "leak"},
                     std::ranges::includes(ideas_of(said), subject) ? joined(subject, {"leav"}) : Ideas());
    }
  }

  bool holds() {
    if (joins_statements(said_) && !joins_statements(fact_)) {
      return false;
    }
    const Segment* previous = nullptr;
    for (Segment& segment : said_) {
      if (segment.figures.empty()) {
        continue;
      }
      if (previous && is_elliptical(segment)) {
        add_all(segment.ideas, previous->ideas);
      }
      if (std::ranges::none_of(fact_, [&](const Segment& source) { return restates(segment, source); })) {
        return false;
      }
      previous = &segment;
    }
    return previous != nullptr && std::ranges::all_of(said_, [&](const Segment& segment) {
             return !segment.figures.empty() || compares_neighbours(segment) || is_given(without(segment.ideas, free_));
           });
  }

private:
  /// "78%, higher than your opponents' 76%", where the fact has no words of its own for the difference.
  [[nodiscard]] bool compares_neighbours(const Segment& segment) const {
    if (said_.size() != 3 || &segment != &said_[1] || said_[0].figures.size() != 1 || said_[2].figures.size() != 1 ||
        said_[2].opener != "but" || said_[0].owner == said_[2].owner || fact_ideas_.contains("as")) {
      return false;
    }
    const double lead = said_[0].figures[0].number.value - said_[2].figures[0].number.value;
    return lead != 0 && without(segment.ideas, {"often"}) == Ideas{lead > 0 ? "more" : "less"};
  }

  /// Words without a figure are a condition of one, or a whole segment of the fact.
  [[nodiscard]] bool is_given(const Ideas& ideas) const {
    return std::ranges::includes(needed_, ideas) || std::ranges::any_of(fact_, [&](const Segment& segment) {
             return segment.figures.empty() && without(segment.ideas, free_) == ideas;
           });
  }

  bool restates(const Segment& said, const Segment& source) {
    if (said.owner != source.owner || source.figures.empty() || !has_same_figures(said, source)) {
      return false;
    }
    // "41 times you put a piece where it could be won" counts its subject, hung pieces.
    if (counts_subject_ && &source == &fact_.front() && without(all_said_, free_).empty()) {
      return true;
    }
    const Ideas needed = joined(source.ideas, source.conditions);
    Ideas allowed = joined(joined(needed, free_), leading_ideas());
    if (!has_subject_ && source.conditions.empty() && source.scopes.empty() && &source == &fact_.front()) {
      allowed.insert("overall");
    }
    if (std::ranges::any_of(needed, [](const std::string& idea) { return idea.starts_with("per "); })) {
      allowed.insert("average");
    }
    // A percentage for an opening is a score, whether or not the fact says so.
    const auto is_name = [](const std::string& idea) { return idea.starts_with('"'); };
    if (source.figures.front().number.is_percent && std::ranges::any_of(needed, is_name) &&
        without(source.ideas, {"usual", "colour"}).empty()) {
      allowed.insert("scor");
    }
    if (&source == &fact_.back() || (&source + 1)->figures.empty()) {
      add_all(allowed, std::ranges::includes(said.ideas, source.neighbours) ? source.neighbours : Ideas());
    }
    const Ideas spare = has_subject_ ? Ideas{"error"} : Ideas();
    const bool fits = std::ranges::includes(joined(said.ideas, said.neighbours), without(source.ideas, spare)) &&
                      std::ranges::includes(all_said_, without(source.conditions, spare)) &&
                      std::ranges::includes(allowed, said.ideas);
    add_all(needed_, fits ? needed : Ideas());
    return fits;
  }

  /// The verb of the first figure serves those that follow it: "You scored 52%, with 26 wins".
  [[nodiscard]] Ideas leading_ideas() const {
    Ideas ideas = std::ranges::find_if(fact_, [](const Segment& one) { return !one.figures.empty(); })->ideas;
    std::erase_if(ideas, [](const std::string& idea) { return is_among(idea, "win draw loss over under"); });
    return ideas;
  }

  [[nodiscard]] bool has_same_figures(const Segment& said, const Segment& source) const {
    const auto is_said = [&](const Figure& given) {
      const bool may_be_left_out = &given != &source.figures.front() && (given.link == "of" || given.unit == "gam");
      return may_be_left_out ||
             std::ranges::any_of(said.figures, [&](const Figure& figure) { return is_same(figure, given, source); });
    };
    const auto is_in_source = [&](const Figure& figure) {
      return is_total_before(figure, source) ||
             std::ranges::any_of(source.figures, [&](const Figure& given) { return is_same(figure, given, source); });
    };
    return std::ranges::all_of(source.figures, is_said) && std::ranges::all_of(said.figures, is_in_source);
  }

  /// "You were ahead in 50 games and won 26 of them" allows "26 of 50".
  [[nodiscard]] bool is_total_before(const Figure& figure, const Segment& source) const {
    if (figure.link != "of" || !source.refers_back || &source == &fact_.front()) {
      return false;
    }
    const Segment& before = *(&source - 1);
    return before.owner == source.owner && before.figures.size() == 1 && before.figures[0].number == figure.number;
  }

  [[nodiscard]] bool is_same(const Figure& said, const Figure& given, const Segment& source) const {
    if (said.number != given.number || said.link != given.link) {
      return false;
    }
    if (said.unit == given.unit) {
      return true;
    }
    if (said.unit.empty()) {
      return source.figures.size() == 1 || source.figures.back().link == "of";
    }
    const bool counts_results =
        source.ideas.contains("win") || source.ideas.contains("draw") || source.ideas.contains("loss");
    const bool counts_errors = is_among(said.unit, "times error") && (given.unit.empty() || has_subject_) &&
                               (given.unit.empty() || is_among(given.unit, "times error"));
    const bool counts_games = said.unit == "times" && given.unit == "gam" && source.figures.size() == 1;
    return counts_errors || counts_games ||
           (given.unit.empty() && (fact_ideas_.contains(said.unit) || (said.unit == "gam" && counts_results)));
  }

  std::vector<Segment> said_;
  std::vector<Segment> fact_;
  Ideas fact_ideas_;
  bool has_subject_;
  bool counts_subject_;
  Ideas all_said_;
  /// What may be said of any figure of the fact.
  Ideas free_;
  Ideas needed_;
};

}  // namespace

bool compares_figures_of(Terms said, Terms fact, const Ideas& subject) {
  const std::vector<Segment> claim = segments_of(said, you, false);
  std::vector<Segment> given = segments_of(fact, you, !subject.empty());
  std::erase_if(given, [](const Segment& segment) { return segment.figures.empty(); });
  // A fact that says "about as often" or "may" finds the difference too small to tell.
  const bool doubts = std::ranges::any_of(fact, [](const Term& term) { return is_among(term.text, "as may common"); });
  if (claim.size() != 2 || claim[1].opener != "but" || !without(claim[1].ideas, {std::string(opponent)}).empty() ||
      given.size() != 2 || doubts || given[0].owner == given[1].owner || !is_elliptical(given[1])) {
    return false;
  }
  const bool is_reversed = claim[0].owner == given[1].owner;
  if (claim[0].owner != given[is_reversed ? 1 : 0].owner || claim[1].owner != given[is_reversed ? 0 : 1].owner) {
    return false;
  }
  Ideas measure = joined(joined(given[0].ideas, given[0].conditions), subject);
  std::erase_if(measure, [](const std::string& idea) { return idea.starts_with("per "); });
  const double lead = given[0].figures[0].number.value - given[1].figures[0].number.value;
  measure.emplace((lead > 0) != is_reversed ? "more" : "less");
  return lead != 0 && without(claim[0].ideas, {"often", std::string(opponent)}) == measure;
}

bool has_figures_of(Terms said, std::string_view owner, Terms fact, const Ideas& subject) {
  const auto is_given = [&](const Term& term) {
    return term.kind != TermKind::number || std::ranges::find(fact, term) != fact.end();
  };
  const auto compares = [](const Term& term) { return is_among(term.text, "more less better worse behind"); };
  return std::ranges::all_of(said, is_given) && keeps_order(said, fact, TermKind::board) && keeps_wholes(said, fact) &&
         (std::ranges::none_of(said, compares) || keeps_order(said, fact, TermKind::person)) &&
         Comparison(with_total_last(said), owner, with_total_last(fact), subject).holds();
}

}  // namespace takeback::prose
