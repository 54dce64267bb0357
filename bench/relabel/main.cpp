// Times reading analysed games from a library and labelling every move, under each scheme. docs/labels.md has the
// usage.
#include <chrono>
#include <exception>
#include <filesystem>
#include <iostream>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "review/review.hpp"
#include "store/analyses.hpp"
#include "store/games.hpp"

namespace takeback {
namespace {

/// A smaller library is gone over again until so many are done.
constexpr std::size_t games_to_label = 4'000;

void time_scheme(const store::Reader& reader, std::span<const library::GameId> games, review::Scheme scheme) {
  const auto started = std::chrono::steady_clock::now();
  std::size_t moves = 0;
  int errors = 0;
  for (std::size_t done = 0; done < games_to_label; ++done) {
    const library::GameId id = games[done % games.size()];
    const review::Review review = review::review_game(store::load_game(reader, id).value().history(),
                                                      store::load_best_analysis(reader, id).value().facts, scheme);
    moves += review.moves.size();
    errors += review.sides.white.errors + review.sides.black.errors;
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
  fmt::print("{:<9}{} games, {} moves, {} errors: {:.2f} s\n", base::name_of(scheme), games_to_label, moves, errors,
             taken.count());
}

int run(std::span<char*> arguments) {
  if (arguments.size() != 2 || !std::filesystem::is_directory(arguments[1])) {
    fmt::print(stderr, "usage: relabel DATA_FOLDER\n");
    return 2;
  }
  store::Database database(arguments[1]);
  const store::Reader reader = database.read();
  std::vector<library::GameId> games = store::all_games(reader);
  std::erase_if(games, [&](library::GameId id) { return !store::load_best_analysis(reader, id); });
  if (games.empty()) {
    fmt::print(stderr, "The library has no analysed game. Run takeback analyze first.\n");
    return 1;
  }
  for (const review::Scheme scheme : base::all_values<review::Scheme>()) {
    time_scheme(reader, games, scheme);
  }
  return 0;
}

}  // namespace
}  // namespace takeback

int main(int argc, char** argv) {
  try {
    return takeback::run({argv, static_cast<std::size_t>(argc)});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
