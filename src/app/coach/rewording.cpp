#include "app/coach/rewording.hpp"

#include <utility>

#include "app/coach/sheets.hpp"
#include "base/error.hpp"

namespace takeback::app {
namespace {

constexpr int sentences_of_a_rewording = 4;

base::Error nothing_to_reword() { return {base::ErrorKind::not_found, {"model.nothing_to_reword"}}; }

}  // namespace

const std::optional<explain::Explanation>& explanation_of(const explain::Commentary& commentary, Reason reason) {
  return reason == Reason::why_bad ? commentary.why_bad : commentary.why_best;
}

ExplainedMove explained_ply(const GameReview& game, int ply) {
  if (ply < 1 || std::cmp_greater(ply, game.commentary.size())) {
    throw nothing_to_reword();
  }
  const auto index = static_cast<std::size_t>(ply - 1);
  const chess::History history = game.game.history();
  return {history.position(index), history.moves()[index], game.review.moves[index], game.commentary[index]};
}

Rewording reword(const Settings& settings, const ExplainedMove& move, Reason reason, std::string_view language,
                 const std::stop_token& stop) {
  const std::optional<explain::Explanation>& rule = explanation_of(move.commentary, reason);
  if (!rule) {
    throw nothing_to_reword();
  }
  const auto ask = [&](const llm::Endpoint& endpoint) {
    return all_or_nothing(
        ModelWriter(endpoint,
                    {.sheet = sheet_of(*rule, move.position, move.move, move.review),
                     .task = "Explain this to a beginner, and leave nothing out. Call the sides White and Black.",
                     .max_sentences = sentences_of_a_rewording},
                    stop));
  };
  return {reason, *rule, with_model(settings, language, ask)};
}

}  // namespace takeback::app
