#include "prose/segments.hpp"

#include <algorithm>
#include <utility>

namespace takeback::prose {
namespace {

constexpr std::string_view unit_stems = "gam times point mov second minut error day puzzl";
/// Beside a number they tell nothing that its unit does not.
constexpr std::string_view plain_stems = "gam times mak come get her rat total enter if";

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

/// "In 29 games" belongs to the figure beside it, with a comma or without.
bool sets_off_games(Terms terms, std::size_t pause) {
  const auto counts_games = [&](std::size_t at) {
    return at + 2 < terms.size() && terms[at].text == "in" && terms[at + 1].kind == TermKind::number &&
           terms[at + 2].text == "gam";
  };
  return terms[pause].text == "," &&
         ((pause + 4 == terms.size() && counts_games(pause + 1)) || (pause == 3 && counts_games(0)));
}

std::vector<Segment> split_at_pauses(Terms terms) {
  std::vector<Segment> segments(1);
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const Term& term = terms[at];
    if (sets_off_games(terms, at)) {
      continue;
    }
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
    } else if (term.kind == TermKind::person
                   ? term.text == opponent && segment.owner != opponent
                   : is_idea(term) && !is_among(term.text, plain_stems) && !term.text.starts_with("if ")) {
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
    } else if (!has_subject_ && scopes_.empty()) {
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

}  // namespace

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

bool is_elliptical(const Segment& segment) {
  return std::ranges::all_of(
      segment.ideas, [](const std::string& idea) { return idea.starts_with("per ") || is_among(idea, "point mov"); });
}

void add_all(Ideas& ideas, const Ideas& more) { ideas.insert(more.begin(), more.end()); }

Ideas joined(Ideas ideas, const Ideas& more) {
  add_all(ideas, more);
  return ideas;
}

Ideas without(Ideas ideas, const Ideas& others) {
  std::erase_if(ideas, [&](const std::string& idea) { return others.contains(idea); });
  return ideas;
}

}  // namespace takeback::prose
