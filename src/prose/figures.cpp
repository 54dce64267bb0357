#include "prose/figures.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace takeback::prose {
namespace {

struct Figure {
  Number number;
  /// What is counted, such as games or points; empty if the sentence does not say.
  std::string unit{};
  /// "from", "to", "of" for a total, or "but" for what the number before it is set against.
  std::string link{};
};

/// The words between two pauses.
struct Segment {
  std::vector<Figure> figures{};
  std::string owner{};
  Ideas ideas{};
  /// Those of other segments, without which its figures would mean something else.
  Ideas conditions{};
  /// The segments without a figure that stand next to it.
  Ideas neighbours{};
  Ideas scopes{};
  bool refers_back = false;
  /// The pause before it.
  std::string opener{};
};

constexpr std::string_view unit_stems = "gam times point mov second minut error day puzzl";
/// Beside a number they tell nothing that its unit does not.
constexpr std::string_view plain_stems = "gam times mak come get rat total";

void add_all(Ideas& ideas, const Ideas& more) { ideas.insert(more.begin(), more.end()); }

Ideas joined(Ideas ideas, const Ideas& more) {
  add_all(ideas, more);
  return ideas;
}

Ideas without(Ideas ideas, const Ideas& others) {
  std::erase_if(ideas, [&](const std::string& idea) { return others.contains(idea); });
  return ideas;
}

/// It gives a number and no measure, as "against 1.4 for your opponents" does.
bool is_elliptical(const Segment& segment) {
  return std::ranges::all_of(
      segment.ideas, [](const std::string& idea) { return idea.starts_with("per ") || is_among(idea, "point mov"); });
}

Figure figure_at(Terms terms, std::size_t at, const Segment& segment) {
  Figure figure{.number = terms[at].number};
  const Terms rest = terms.subspan(at + 1);
  const auto next = std::ranges::find_if(rest, [](const Term& term) {
    return term.text != "of" && term.kind != TermKind::back && term.kind != TermKind::person;
  });
  if (!figure.number.is_percent && next != rest.end() && is_among(next->text, unit_stems)) {
    figure.unit = next->text;
  }
  std::size_t before = at;
  while (before > 0 && (terms[before - 1].kind == TermKind::person || terms[before - 1].kind == TermKind::back)) {
    --before;
  }
  const std::string_view link = before > 0 ? terms[before - 1].text : std::string_view();
  if (link == "from" || link == "to" || (link == "of" && !segment.figures.empty())) {
    figure.link = link;
  }
  return figure;
}

std::vector<Segment> split_at_pauses(Terms terms) {
  std::vector<Segment> segments(1);
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const Term& term = terms[at];
    Segment& segment = segments.back();
    const bool is_empty = segment.figures.empty() && segment.ideas.empty();
    if (term.kind == TermKind::pause && is_empty) {
      segment.opener = segment.opener.empty() || segment.opener == "," ? term.text : segment.opener;
    } else if (term.kind == TermKind::pause) {
      segments.push_back({.opener = term.text});
    } else if (term.kind == TermKind::number) {
      segment.figures.push_back(figure_at(terms, at, segment));
    } else if (term.kind == TermKind::back) {
      segment.refers_back = true;
    } else if (term.kind == TermKind::person && segment.owner.empty()) {
      segment.owner = term.text;
    } else if (term.kind == TermKind::person ? term.text == opponent && segment.owner != opponent
                                             : is_idea(term) && !is_among(term.text, plain_stems)) {
      segment.ideas.insert(term.text);
    }
    if (term.kind == TermKind::scope || term.kind == TermKind::board) {
      segments.back().scopes.insert(term.text);
    }
  }
  return segments;
}

/// "Your opponents" with no number, as in "more than your opponents", is something said.
void keep_lone_owners(std::vector<Segment>& segments) {
  for (Segment& segment : segments) {
    if (segment.figures.empty() && segment.owner == opponent) {
      segment.ideas.emplace(opponent);
    }
  }
}

void find_neighbours(std::vector<Segment>& segments) {
  Segment* last_counted = nullptr;
  Ideas waiting;
  for (Segment& segment : segments) {
    if (segment.figures.empty()) {
      add_all(waiting, segment.ideas);
    } else {
      segment.neighbours = std::exchange(waiting, {});
      last_counted = &segment;
    }
  }
  if (last_counted) {
    add_all(last_counted->neighbours, waiting);
  }
}

/// Hands down to each segment with figures what came before it.
class Inheritance {
public:
  Inheritance(std::string_view owner, bool has_subject) : owner_(owner), has_subject_(has_subject) {}

  void pass(Segment& segment) {
    if (segment.opener == ":" && !previous_) {
      heading_ = std::exchange(frame_, {});
    }
    segment.owner = segment.owner.empty() ? owner_ : segment.owner;
    owner_ = segment.owner;
    if (!segment.figures.empty()) {
      inherit(segment);
      previous_ = &segment;
    } else if (!previous_) {
      add_all(frame_, segment.ideas);
    }
    add_all(scopes_, segment.scopes);
  }

private:
  void inherit(Segment& segment) const {
    const bool leans = is_elliptical(segment) || segment.refers_back;
    segment.conditions = segment.scopes.empty() ? joined(frame_, scopes_) : frame_;
    if (previous_ && leans) {
      add_all(segment.conditions, joined(previous_->ideas, previous_->conditions));
    } else if (leans && !has_subject_ && scopes_.empty()) {
      add_all(segment.conditions, heading_);
    }
    if (previous_ && is_elliptical(segment) && segment.opener == "but" && segment.owner == previous_->owner) {
      segment.figures.front().link = "but";
    }
  }

  std::string owner_;
  bool has_subject_;
  const Segment* previous_ = nullptr;
  Ideas heading_;
  Ideas frame_;
  Ideas scopes_;
};

/// `owner` is whose the numbers are until a person is named. A subject stands in for a heading before a colon.
std::vector<Segment> segments_of(Terms terms, std::string_view owner, bool has_subject) {
  std::vector<Segment> segments = split_at_pauses(terms);
  keep_lone_owners(segments);
  find_neighbours(segments);
  Inheritance inheritance(owner, has_subject);
  for (Segment& segment : segments) {
    inheritance.pass(segment);
  }
  return segments;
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
      free_ = joined({"error", "leak"}, std::ranges::includes(ideas_of(said), subject) ? subject : Ideas());
    }
  }

  bool holds() {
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
    return previous && std::ranges::all_of(said_, [&](const Segment& segment) {
             return !segment.figures.empty() || is_given(without(segment.ideas, free_));
           });
  }

private:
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
    return counts_errors ||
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

bool has_figures_of(Terms said, std::string_view owner, Terms fact, const Ideas& subject) {
  const auto is_given = [&](const Term& term) {
    return term.kind != TermKind::number || std::ranges::find(fact, term) != fact.end();
  };
  const auto compares = [](const Term& term) { return is_among(term.text, "more less better worse behind"); };
  return std::ranges::all_of(said, is_given) && keeps_order(said, fact, TermKind::board) &&
         (std::ranges::none_of(said, compares) || keeps_order(said, fact, TermKind::person)) &&
         Comparison(said, owner, fact, subject).holds();
}

}  // namespace takeback::prose
