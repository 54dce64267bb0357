#pragma once

#include <string>
#include <vector>

#include "app/daily_set.hpp"
#include "app/library_fixture.hpp"
#include "app/solving.hpp"
#include "chess/uci.hpp"
#include "store/schedule.hpp"

namespace takeback::app {

/// Doe's games of one move, most of which are blunders.
class TrainingFixture : public LibraryFixture {
protected:
  /// Ne7+ wins the queen.
  static constexpr std::string_view fork = "2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 30";
  /// Either rook takes the queen.
  static constexpr std::string_view loose_queen = "3r2k1/5ppp/8/r2Q4/8/7P/5PP1/6K1 b - - 0 30";
  /// e8=N+ wins the queen.
  static constexpr std::string_view knight_promotion = "8/2q1P1k1/8/8/8/8/6PP/6K1 w - - 0 50";
  static constexpr library::PlayerId doe{1};

  /// Noon, so many days after the first of 2030.
  static training::Moment on_day(int number) {
    const std::chrono::sys_days day =
        std::chrono::sys_days(std::chrono::year(2030) / 1 / 1) + std::chrono::days(number);
    return {.at = day + std::chrono::hours(12), .day = training::Day(day.time_since_epoch())};
  }

  library::ExerciseId add_move(std::string_view fen, std::string_view move, std::string_view date = "2029.06.01") {
    const bool is_white = fen.find(" w ") != std::string_view::npos;
    const std::string rival = "Rival " + std::to_string(++games_);
    import_pgn(pgn_of(is_white ? "Doe" : rival, is_white ? rival : "Doe", std::string(move) + " *",
                      "[FEN \"" + std::string(fen) + "\"]\n[Date \"" + std::string(date) + "\"]\n"),
               "Doe");
    analyze(library::GameId{games_}, analysis::Profile::quick);
    return {.in_game = {{library::GameId{games_}, 1}}};
  }

  void check(const library::ExerciseId& id) {
    application.engines().run(engine::Priority::bulk, {},
                              [&](facts::Searcher& searcher) { check_exercise(database, id, searcher, "engine"); });
  }

  OpenExercise open(const library::ExerciseId& id, int day = 0) {
    return open_exercise(application, {.id = id, .now = on_day(day)});
  }

  /// No moves give up.
  TryResult play(const library::ExerciseId& id, std::vector<std::string> moves, int day = 0) {
    return try_exercise(application, {.exercise = {.id = id, .now = on_day(day)}, .moves = std::move(moves)});
  }

  /// With the solution, in whatever view is due.
  TryResult solve(const library::ExerciseId& id, int day = 0) {
    const training::Exercise exercise = open(id, day).exercise;
    std::vector<std::string> moves;
    moves.reserve(exercise.steps());
    for (std::size_t step = 0; step < exercise.steps(); ++step) {
      moves.push_back(chess::to_uci(exercise.solution()[2 * step], chess::Variant::standard));
    }
    return play(id, moves, day);
  }

  DailyStep next_on(int day, std::optional<int> skip = std::nullopt) {
    return next_in_daily_set(application, {.now = on_day(day), .skip = skip});
  }

  Today today_on(int day) { return today_of(database, std::nullopt, on_day(day)); }

  std::vector<training::Grade> grades() {
    std::vector<training::Grade> all;
    for (const library::CardReview& logged : store::reviews_of(database.read(), doe)) {
      all.push_back(logged.grade);
    }
    return all;
  }

private:
  int games_ = 0;
};

}  // namespace takeback::app
