#include "lesson/lesson.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "chess/uci.hpp"
#include "openings/book.hpp"
#include "repertoire/tree.hpp"
#include "review/thresholds.hpp"
#include "review/win_chances.hpp"

namespace takeback::lesson {
namespace {

using repertoire::Habit;
using repertoire::PlayedOpenings;

bool is_repeated(const Habit& habit) { return habit.is_repeated_error(); }

bool deserves_lesson(const Habit& habit) {
  const repertoire::Appraisal& appraisal = habit.appraisal.value();
  if (is_repeated(habit)) {
    return appraisal.loss() >= least_repeated_loss;
  }
  return appraisal.loss() > review::standard::inaccuracy_loss &&
         review::win_chances(appraisal.scores.best) >= least_chances_before;
}

/// The moves made so many plies after the visits.
std::vector<Choice> choices_after(PlayedOpenings games, const std::vector<repertoire::Visit>& visits,
                                  std::size_t plies) {
  std::vector<Choice> choices;
  for (const repertoire::Visit visit : visits) {
    const std::vector<chess::Move>& moves = games[visit.game].opening.moves;
    if (visit.index + plies >= moves.size()) {
      continue;
    }
    const chess::Move move = moves[visit.index + plies];
    if (const auto known = std::ranges::find(choices, move, &Choice::move); known != choices.end()) {
      ++known->games;
    } else {
      choices.push_back({.move = move, .games = 1});
    }
  }
  std::ranges::stable_sort(choices, std::greater(), &Choice::games);
  return choices;
}

/// The counts are those of the opening tree, which looks at each game's first time in the position.
std::optional<Lesson> lesson_on(PlayedOpenings games, const Habit& error) {
  const repertoire::TreeNode node = repertoire::tree_at(games, error.position.turn(), error.position);
  const auto branch = std::ranges::find(node.branches, error.move, &Habit::move);
  if (branch == node.branches.end()) {
    return std::nullopt;
  }
  return Lesson{.lead_up = chess::History({}, usual_line(games, error.visits)),
                .move = error.move,
                .example = error.example,
                .label = grade(error.appraisal.value().scores, review::Scheme::standard),
                .reached = static_cast<int>(node.visits.size()),
                .times = static_cast<int>(branch->visits.size()),
                .results = branch->results,
                .choices = choices_after(games, node.visits, 0),
                .replies = choices_after(games, branch->visits, 1)};
}

}  // namespace

std::string lesson_id(const chess::Position& position, chess::Move move) {
  return fmt::format("{:016x}-{}", static_cast<std::uint64_t>(key_of(position)), to_uci(move, position.variant()));
}

std::string Lesson::id() const { return lesson_id(position(), move); }

std::string_view Lesson::opening() const {
  for (const chess::Position& passed : lead_up.positions() | std::views::reverse) {
    if (const auto named = openings::name_of(passed)) {
      return named->name;
    }
  }
  return {};
}

int games_with(const std::vector<Choice>& choices, chess::Move move) {
  const auto found = std::ranges::find(choices, move, &Choice::move);
  return found == choices.end() ? 0 : found->games;
}

std::vector<Lesson> offered_lessons(PlayedOpenings games) {
  std::vector<Habit> errors = repertoire::opening_errors(games);
  std::ranges::stable_partition(errors, is_repeated);
  std::vector<Lesson> lessons;
  for (const Habit& error : errors) {
    if (lessons.size() == most_offered) {
      break;
    }
    if (auto lesson = deserves_lesson(error) ? lesson_on(games, error) : std::nullopt) {
      lessons.push_back(std::move(*lesson));
    }
  }
  return lessons;
}

std::optional<Lesson> find_lesson(PlayedOpenings games, std::string_view id) {
  const std::vector<Habit> errors = repertoire::opening_errors(games);
  const auto found =
      std::ranges::find_if(errors, [&](const Habit& error) { return lesson_id(error.position, error.move) == id; });
  return found == errors.end() ? std::nullopt : lesson_on(games, *found);
}

}  // namespace takeback::lesson
