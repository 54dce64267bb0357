#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/text_source.hpp"
#include "lesson/storyboard.hpp"
#include "llm/client.hpp"
#include "text/catalogue.hpp"

namespace takeback::app {

inline constexpr int script_tries = 3;

/// A lesson, scene by scene, in one language.
struct Script {
  std::vector<lesson::Scene> scenes;
  std::vector<std::string> texts;  ///< One for each scene.
  base::TextSource source = base::TextSource::rule;
};

/// With a model, and in a language that the checker reads, the model words the findings. One fault in its script has
/// it write all of it again. After the last try, or if the model cannot be reached, the text is the rule's.
Script write_script(const lesson::Lesson& lesson, const lesson::Findings& findings, const text::Catalogue& catalogue,
                    const std::optional<llm::Endpoint>& model, const std::stop_token& stop = {});

}  // namespace takeback::app
