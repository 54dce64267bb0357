// Holds the analysis profiles and uniform searches against Lichess's deep evaluations. See docs/analysis.md.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <span>

#include <fmt/core.h>

#include "agreement.hpp"
#include "app/application.hpp"
#include "pgn/reader.hpp"
#include "trial.hpp"

namespace takeback::bench {
namespace {

constexpr std::string_view usage = R"(Usage: bench_profiles [GAMES [METHOD...]]
  GAMES   held-out (the default), tuning, or a PGN file whose games have deep evaluations
  METHOD  a profile, depth-N or nodes-N; by default the table of docs/analysis.md
TAKEBACK_ENGINE and TAKEBACK_JOBS are obeyed. Baselines are kept in the user's cache folder.
)";

constexpr std::array<std::string_view, 6> default_methods{"depth-11",     "depth-14", "nodes-100000",
                                                          "nodes-400000", "quick",    "standard"};
constexpr int usage_status = 2;

// Earlier evaluations come from weaker engines.
constexpr int first_deep_year = 2024;
// Every fourth game is held out. The first 60 of them are reported, which keeps the baselines to an hour of CPU.
constexpr std::size_t held_out_stride = 4;
constexpr std::size_t held_out_games = 60;

std::vector<game::Game> read_evaluated_games(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::vector<game::Game> games;
  pgn::Reader reader(file);
  while (auto game = reader.next()) {
    if (*game && (*game)->has_evals()) {
      games.push_back(std::move(**game));
    }
  }
  if (games.empty()) {
    throw std::runtime_error(path.string() + " is missing, or has no game with evaluations");
  }
  return games;
}

std::vector<game::Game> corpus_part(const std::filesystem::path& corpus, bool held_out) {
  std::vector<game::Game> games = read_evaluated_games(corpus / "games/a-lichess-analysed.pgn");
  std::erase_if(games,
                [](const game::Game& game) { return game.header.date.value_or(game::Date()).year < first_deep_year; });
  std::vector<game::Game> part;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if ((index % held_out_stride == 0) == held_out && (!held_out || part.size() < held_out_games)) {
      part.push_back(std::move(games[index]));
    }
  }
  return part;
}

std::filesystem::path cache_folder() {
  const std::string home = app::process_environment("HOME").value_or(".");
  return std::filesystem::path(app::process_environment("XDG_CACHE_HOME").value_or(home + "/.cache")) /
         "takeback/baselines";
}

void print_row(const Method& method, std::span<const game::Game> games, const Trial& trial) {
  Agreement agreement;
  std::uint64_t nodes = 0;
  std::size_t positions = 0;
  for (std::size_t index = 0; index < games.size(); ++index) {
    agreement.add(games[index], trial.facts[index]);
    nodes += trial.facts[index].nodes;
    positions += trial.facts[index].positions.size();
  }
  const std::string timing = trial.timing ? fmt::format("{:7.0f} s | {:13.2f}%", trial.timing->wall_seconds,
                                                        100 * trial.timing->share_outside_engine)
                                          : fmt::format("{:>9} | {:14}", "cached", "");
  std::cout << fmt::format("| {:13} | {:6} | {:16} | {:.3f} | {:15.1f} | {} |\n", method.name, agreement.moves(),
                           nodes / std::max<std::size_t>(positions, 1), agreement.f1(), agreement.gross_per_thousand(),
                           timing)
            << std::flush;
}

int run(std::span<const std::string_view> arguments) {
  const std::string_view source = arguments.empty() ? "held-out" : arguments.front();
  std::vector<Method> methods;
  for (const std::string_view name : arguments.size() > 1 ? arguments.subspan(1) : default_methods) {
    auto method = find_method(name);
    if (!method || source.starts_with('-')) {
      std::cerr << usage;
      return usage_status;
    }
    methods.push_back(std::move(*method));
  }

  const bool needs_corpus = source == "held-out" || source == "tuning";
  const auto corpus = app::process_environment("TAKEBACK_CORPUS");
  if (needs_corpus && !corpus) {
    std::cout << "Skipped: TAKEBACK_CORPUS is not set.\n";
    return EXIT_SUCCESS;
  }
  const auto games =
      needs_corpus ? corpus_part(corpus.value_or(""), source == "held-out") : read_evaluated_games(source);
  const engine::Settings settings = app::engine_settings(app::load_settings({}));

  std::cout << fmt::format("{} games ({}), {}\n\n", games.size(), source, engine::Pool(settings).identify().name)
            << "| Method        |  Moves | Nodes a position |    F1 | Gross per 1,000 | Wall time | Outside engine |\n"
            << "|---------------|-------:|-----------------:|------:|----------------:|----------:|---------------:|\n";
  for (const Method& method : methods) {
    print_row(method, games, run_trial(method, games, settings, cache_folder()));
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace takeback::bench

int main(int argc, char** argv) {
  try {
    const std::span arguments = std::span(argv, static_cast<std::size_t>(argc)).subspan(1);
    return takeback::bench::run(std::vector<std::string_view>(arguments.begin(), arguments.end()));
  } catch (const std::exception& error) {
    std::cerr << "bench_profiles: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
