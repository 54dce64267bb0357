#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "api/coach_json.hpp"
#include "cli/context.hpp"

// The coach's answers in a terminal. Each text says who worded it, and why a model's is missing goes to stderr.
namespace takeback::cli {

void print_answer(const Console& console, const app::ReportAnswer& answer);
void print_answer(const Console& console, const app::EndgameAnswer& answer);

/// What --reword does, for one move after another.
class Reworder {
public:
  /// The context must outlive it.
  Reworder(const Context& context, std::stop_token stop);

  /// Of each explanation that the move has.
  api::Json json(const app::ExplainedMove& move);
  /// As print_commentary does.
  void print(const app::ExplainedMove& move);

private:
  std::vector<app::Rewording> reword(const app::ExplainedMove& move);

  const Context* context_;
  std::stop_token stop_;
  std::optional<app::ModelOutcome> given_up_;  ///< A server that is down is waited for once, not for every move.
};

}  // namespace takeback::cli
