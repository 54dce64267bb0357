#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "prose/terms.hpp"

// The numbers of a sentence, each with what it measures and for whom.
namespace takeback::prose {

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

/// `owner` is whose the numbers are until a person is named. A subject stands in for a heading before a colon.
std::vector<Segment> segments_of(Terms terms, std::string_view owner, bool has_subject);

/// It gives a number and no measure, as "against 1.4 for your opponents" does.
bool is_elliptical(const Segment& segment);

void add_all(Ideas& ideas, const Ideas& more);
Ideas joined(Ideas ideas, const Ideas& more);
Ideas without(Ideas ideas, const Ideas& others);

}  // namespace takeback::prose
