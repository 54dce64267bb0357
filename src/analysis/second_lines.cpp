#include "analysis/second_lines.hpp"

#include <utility>

#include "review/material.hpp"
#include "review/thresholds.hpp"
#include "review/win_chances.hpp"

namespace takeback::analysis {
namespace {

// The screen is rough, so it lets through gaps well short of a great move's.
constexpr double screen_gap = 0.5 * review::standard::great_gap;

}  // namespace

bool could_be_great(const GameSearch& search, std::size_t ply) {
  const chess::History& history = search.history();
  return search.played_best(ply) && !review::is_decided(search.before(ply)) &&
         review::win_chances(search.before(ply)) >= review::standard::great_gap &&
         history.position(ply).count_legal_moves() > 1 && !review::is_obvious_capture(history, ply);
}

void add_second_line(GameSearch& search, std::size_t ply, const SecondLinePlan& plan) {
  if (!could_be_great(search, ply)) {
    return;
  }
  const auto gap = [&](const facts::Line& line) {
    return review::loss(search.before(ply), line.score.for_side(search.history().position(ply).turn()));
  };
  if (const auto glance = search.search_alternatives(ply, plan.screen); !glance || gap(*glance) < screen_gap) {
    return;
  }
  if (auto line = search.search_alternatives(ply, plan.proof); line && gap(*line) > 0) {
    search.add_second_line(ply, std::move(*line));
  }
}

}  // namespace takeback::analysis
