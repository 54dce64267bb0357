#include "app/explain.hpp"

#include <utility>

#include "analysis/profile.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "chess/san.hpp"
#include "chess/uci.hpp"

namespace takeback::app {

chess::Position position_in_play(std::string_view fen) {
  const auto position = chess::parse_setup(fen).and_then([&](const chess::Setup& setup) {
    return chess::Position::from_setup(
        setup, suggests_chess960(setup, fen) ? chess::Variant::chess960 : chess::Variant::standard);
  });
  if (!position) {
    throw base::Error(base::ErrorKind::invalid_input,
                      {"explain.error.position", {{"defect", base::name_of(position.error())}, {"fen", fen}}});
  }
  if (const auto ending = chess::History(*position).ending()) {
    throw base::Error(base::ErrorKind::invalid_input, {"explain.error.over", {{"ending", base::name_of(*ending)}}});
  }
  return *position;
}

chess::Move legal_move(const chess::Position& position, std::string_view text) {
  if (const auto move = chess::parse_uci(position, text)) {
    return *move;
  }
  const auto move = chess::parse_san(position, text);
  if (!move) {
    const bool is_ambiguous = move.error() == chess::MoveError::ambiguous;
    throw base::Error(base::ErrorKind::invalid_input, {is_ambiguous ? "explain.error.ambiguous" : "explain.error.move",
                                                       {{"move", text}, {"side", base::name_of(position.turn())}}});
  }
  return *move;
}

ExplainedMove explain_move(engine::Pool& engines, std::string_view fen, std::string_view move, review::Scheme scheme,
                           const std::stop_token& stop) {
  chess::History history(position_in_play(base::trim(fen)));
  history.play(legal_move(history.start(), base::trim(move)));
  facts::GameFacts facts;
  // The interactive engine has several threads, and so a verdict near a threshold would change from run to run.
  engines.run(engine::Priority::bulk, stop, [&](facts::Searcher& searcher) {
    facts = analysis::analyze_last_move(history, analysis::MoveEffort::explanation, searcher);
  });
  review::ReviewedMove reviewed = review_move(history, facts, 0, scheme);
  explain::Commentary commentary = explain::comment_on(history, facts, 0, reviewed.verdict);
  return {history.start(), history.moves().front(), std::move(reviewed), std::move(commentary)};
}

}  // namespace takeback::app
