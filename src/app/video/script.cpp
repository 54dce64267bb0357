#include "app/video/script.hpp"

#include <algorithm>
#include <utility>

#include "app/coach/model_writer.hpp"
#include "base/strings.hpp"
#include "os/log.hpp"

namespace takeback::app {
namespace {

using lesson::Scene;

/// A scene may take so much longer to say than by rule.
constexpr std::size_t spare_characters = 60;

constexpr std::string_view script_task =
    "Write the narration of a short chess video for the player, as a friendly coach. Each fact is one scene. Write one "
    "sentence for each fact, in their order, and cite just that fact. Keep its moves and numbers exactly as they are "
    "written, and add none.";

std::string fact_id(std::size_t index) { return "F" + std::to_string(index + 1); }

prose::Line line_of(const explain::Branch& branch, prose::LineKind kind, review::Label label) {
  return {.kind = kind,
          .start = branch.start(),
          .moves = explain::moves_of(branch.line, 0, branch.line.size()),
          .score = branch.score,
          .label = label};
}

/// The line that the scene shows comes first.
std::vector<prose::Line> lines_for(const Scene& scene, const lesson::Findings& findings) {
  const lesson::Criticism& error = findings.error;
  const prose::Line played = line_of(error.played, prose::LineKind::played, error.label);
  const prose::Line best = line_of(error.best, prose::LineKind::best, review::Label::best);
  if (scene.chapter != lesson::Chapter::better) {
    return {played, best};
  }
  const auto& blow = findings.same_blow;
  if (blow && std::ranges::count(scene.board.positions(), blow->played.move().after) > 0) {
    return {line_of(blow->played, prose::LineKind::other, blow->label), best, played};
  }
  return {best, played};
}

/// The checker lets any fact support a sentence, but a true sentence over the wrong board would mislead. So each has
/// to keep the moves, squares and numbers of its own scene, and may name no other square.
bool keeps_to_scene(std::string_view text, std::string_view rule_text) {
  const auto marks_of = [](std::string_view sentence) {
    std::vector<std::string_view> marks;
    for (std::string_view word : base::words(sentence)) {
      word = word.substr(0, word.find_last_not_of(".,:;!?)+#%") + 1);
      if (std::ranges::any_of(word, base::is_digit) || word.starts_with("O-O")) {
        marks.push_back(word);
      }
    }
    std::ranges::sort(marks);
    marks.erase(std::ranges::unique(marks).begin(), marks.end());
    return marks;
  };
  return !text.empty() && text.size() <= rule_text.size() + spare_characters && marks_of(text) == marks_of(rule_text);
}

/// The model's text for each fact, if the whole answer is sound.
std::optional<std::vector<std::string>> texts_by_fact(const std::vector<prose::Verdict>& verdicts,
                                                      const std::vector<prose::Fact>& facts) {
  if (!prose::all_pass(verdicts)) {
    return std::nullopt;
  }
  std::vector<std::string> texts(facts.size());
  std::size_t latest = 0;
  for (const prose::Verdict& verdict : verdicts) {
    const std::vector<std::string>& cited = verdict.sentence.facts;
    const auto fact = cited.empty() ? facts.end() : std::ranges::find(facts, cited.front(), &prose::Fact::id);
    const auto index = static_cast<std::size_t>(fact - facts.begin());
    // A sentence may lean on the one before it, so the order must stay.
    if (fact == facts.end() || index < std::exchange(latest, index)) {
      return std::nullopt;
    }
    texts[index] += (texts[index].empty() ? "" : " ") + verdict.sentence.text;
  }
  return std::ranges::equal(texts, facts, keeps_to_scene, {}, &prose::Fact::text) ? std::optional(texts) : std::nullopt;
}

/// A reply that was cut off or made no sense is a failed try. Other trouble would only come again.
bool is_worth_another_try(llm::Trouble trouble) {
  return trouble == llm::Trouble::cut || trouble == llm::Trouble::garbled || trouble == llm::Trouble::declined;
}

std::optional<std::vector<std::string>> reworded(const llm::Endpoint& model, const prose::Sheet& sheet,
                                                 const std::stop_token& stop) {
  ModelWriter writer(
      model, {.sheet = sheet, .task = std::string(script_task), .max_sentences = static_cast<int>(sheet.facts.size())},
      stop);
  for (int tries = 0; tries < script_tries; ++tries) {
    try {
      if (auto texts = texts_by_fact(writer.write(), sheet.facts)) {
        return texts;
      }
    } catch (const llm::Failure& failure) {
      os::log(os::LogLevel::warning, failure.message());
      if (!is_worth_another_try(failure.trouble())) {
        break;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Script write_script(const lesson::Lesson& lesson, const lesson::Findings& findings, const text::Catalogue& catalogue,
                    const std::optional<llm::Endpoint>& model, const std::stop_token& stop) {
  Script script{.scenes = storyboard(lesson, findings), .texts = {}};
  prose::Sheet sheet{.player = lesson.side(), .position = lesson.position(), .must_cite = true};
  std::vector<std::size_t> scene_of_fact;
  for (const Scene& scene : script.scenes) {
    script.texts.push_back(catalogue.format(scene.sentence));
    if (scene.telling == lesson::Telling::finding) {
      scene_of_fact.push_back(script.texts.size() - 1);
      sheet.facts.push_back({.id = fact_id(sheet.facts.size()),
                             .text = script.texts.back(),
                             .position = scene.board.current(),
                             .lines = lines_for(scene, findings)});
    }
  }
  if (const auto texts =
          model && prose::reads_language(catalogue.language()) ? reworded(*model, sheet, stop) : std::nullopt) {
    for (std::size_t fact = 0; fact < texts->size(); ++fact) {
      script.texts[scene_of_fact[fact]] = (*texts)[fact];
    }
    script.source = base::TextSource::model;
  }
  return script;
}

}  // namespace takeback::app
