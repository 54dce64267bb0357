#include "app/live_engine.hpp"

#include <cstddef>
#include <utility>

#include "base/error.hpp"
#include "chess/fen.hpp"
#include "chess/uci.hpp"
#include "review/win_chances.hpp"
#include "tactics/gain.hpp"

namespace takeback::app {
namespace {

constexpr std::uint64_t threat_nodes = 200'000;
/// A gain within two moves speaks for itself.
constexpr std::size_t plain_threat_plies = 3;
/// Further on, a line may give up material by choice, so passing must also cost this much.
constexpr std::size_t deep_threat_plies = 9;
constexpr int deep_threat_centipawns = 100;

facts::Line threat_search(facts::Searcher& searcher, const chess::Position& position) {
  return searcher.search({.start = position, .nodes = threat_nodes}).lines.at(0);
}

Threat search_threat(facts::Searcher& searcher, const chess::Position& position, const chess::Position& passed) {
  const facts::Line line = threat_search(searcher, passed);
  if (line.score.for_side(passed.turn()).is_mating()) {
    return {ThreatKind::mate, chess::History(passed, line.moves)};
  }
  const auto cost_of_passing = [&] {
    const chess::Score with_move = threat_search(searcher, position).score;
    return review::centipawn_loss(with_move.for_side(position.turn()), line.score.for_side(position.turn()));
  };
  const std::optional<tactics::Gain> gain = tactics::find_gain(tactics::Line(passed, line.moves));
  if (!gain || gain->plies > deep_threat_plies ||
      (gain->plies > plain_threat_plies && cost_of_passing() < deep_threat_centipawns)) {
    return {};
  }
  Threat threat{ThreatKind::material, chess::History(passed)};
  for (std::size_t ply = 0; ply < gain->plies; ++ply) {
    threat.line.play(gain->settled[ply].move);
  }
  return threat;
}

}  // namespace

chess::History play_from(std::string_view fen, chess::Variant variant, std::span<const std::string> moves) {
  const auto start = chess::parse_fen(fen, variant);
  if (!start) {
    throw base::Error(base::ErrorKind::invalid_input, {"live.bad_position", {{"fen", fen}}});
  }
  chess::History history(*start);
  for (const std::string& text : moves) {
    const auto move = chess::parse_uci(history.current(), text);
    if (!move) {
      throw base::Error(base::ErrorKind::invalid_input,
                        {"live.bad_move", {{"move", text}, {"fen", chess::to_fen(history.current())}}});
    }
    history.play(*move);
  }
  return history;
}

Evaluation evaluate(engine::Pool& engines, const chess::History& history, Effort effort, const std::stop_token& stop) {
  if (const std::optional<chess::Ending> ending = history.ending()) {
    return {.ending = ending};
  }
  facts::SearchResult result;
  engines.run(engine::Priority::interactive, stop, [&](facts::Searcher& searcher) {
    result = searcher.search(
        {.start = history.start(), .moves = history.moves(), .nodes = effort.nodes, .lines = effort.lines});
  });
  return {.depth = result.depth, .lines = std::move(result.lines)};
}

Threat find_threat(engine::Pool& engines, const chess::Position& position, const std::stop_token& stop) {
  const std::optional<chess::Position> passed = position.after_pass();
  if (!passed) {
    return {ThreatKind::check};
  }
  Threat threat;
  if (position.count_legal_moves() > 0 && passed->count_legal_moves() > 0) {
    engines.run(engine::Priority::interactive, stop,
                [&](facts::Searcher& searcher) { threat = search_threat(searcher, position, *passed); });
  }
  return threat;
}

}  // namespace takeback::app
