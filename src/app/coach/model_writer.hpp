#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "llm/client.hpp"
#include "prose/check.hpp"

namespace takeback::app {

struct Assignment {
  prose::Sheet sheet;
  /// What to do with the facts, in English. Like them, it must hold no name or comment from a game.
  std::string task;
  int max_sentences = 3;
};

/// Asks a model for sentences tied to the facts of a sheet, and gives them out only with their verdicts. What to do
/// about a failed one is the caller's rule. The endpoint's time limit covers all calls together, and each throws as
/// llm::Client does.
class ModelWriter {
public:
  ModelWriter(llm::Endpoint endpoint, Assignment assignment, const std::stop_token& stop);

  /// From the start, and differently each time. Empty if the model finds nothing to say.
  std::vector<prose::Verdict> write();
  /// The latest answer again, by a model that is told what was wrong with it.
  std::vector<prose::Verdict> correct();

private:
  std::vector<prose::Verdict> ask();

  llm::Client client_;
  Assignment assignment_;
  llm::Prompt prompt_;
  int drafts_ = 0;
  std::string latest_;
  std::vector<prose::Verdict> verdicts_;
};

}  // namespace takeback::app
