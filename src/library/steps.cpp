#include "library/derivation.hpp"
#include "openings/book.hpp"
#include "training/selection.hpp"

namespace takeback::library {
namespace {

void name_opening(Derivation& work) {
  if (const auto opening = openings::opening_of(*work.game)) {
    work.result.opening = {.eco = std::string(opening->eco), .name = std::string(opening->name)};
  }
}

void label_moves(Derivation& work) {
  if (work.facts == nullptr) {
    return;
  }
  const chess::History history = work.game->history();
  for (const review::Scheme scheme : base::all_values<review::Scheme>()) {
    work.reviews.push_back(review::review_game(history, *work.facts, scheme));
  }
}

void sum_up_sides(Derivation& work) {
  for (const review::Review& review : work.reviews) {
    work.result.performance[review.scheme] = performance_of(review);
  }
}

void list_puzzles(Derivation& work) {
  if (work.facts == nullptr) {
    return;
  }
  for (const training::Puzzle& puzzle : training::select_puzzles(work.game->history(), *work.facts).puzzles) {
    work.result.puzzles.push_back(
        {.ply = static_cast<int>(puzzle.index) + 1, .solver = puzzle.solver, .merit = puzzle.merit});
  }
}

}  // namespace

const Pipeline& current_pipeline() {
  static const Pipeline pipeline({
      {.name = "opening", .version = openings::version, .run = name_opening},
      {.name = "labels", .version = review::version, .needs = {"opening"}, .run = label_moves},
      {.name = "performance", .version = 1, .needs = {"labels"}, .run = sum_up_sides},
      {.name = "puzzles", .version = training::version, .needs = {"labels"}, .run = list_puzzles},
  });
  return pipeline;
}

chess::ByColor<Performance> performance_of(const review::Review& review) {
  const auto& [white, black] = review.sides;
  return {.white = {.accuracy = white.accuracy, .errors = white.errors},
          .black = {.accuracy = black.accuracy, .errors = black.errors}};
}

}  // namespace takeback::library
