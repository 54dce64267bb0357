#include "api/lesson_json.hpp"

#include "api/chess_json.hpp"
#include "api/opening_json.hpp"
#include "chess/fen.hpp"

namespace takeback::api {
namespace {

Json video_json(const app::LessonEntry& entry) {
  if (!entry.video) {
    return nullptr;
  }
  const video::Sleeve& sleeve = *entry.video;
  return {{"version", std::to_string(sleeve.made)}, {"language", entry.key.language},
          {"seconds", seconds_json(sleeve.length)}, {"bytes", sleeve.bytes},
          {"source", value(sleeve.source)},         {"voice", value(sleeve.speaker)},
          {"outdated", entry.is_outdated()}};
}

}  // namespace

Json lesson_json(const app::LessonEntry& entry, const app::Studio* studio, const text::Catalogue& catalogue) {
  const lesson::Lesson& lesson = entry.lesson;
  return {{"id", entry.key.lesson},
          {"drill", value(entry.example)},
          {"color", value(lesson.side())},
          {"line", line_json(lesson.lead_up.start(), lesson.lead_up.moves())},
          {"fen", chess::to_fen(lesson.position())},
          {"opening", opening_name_json(lesson.lead_up)},
          {"move", move_json(lesson.position(), lesson.move)},
          {"label", value(lesson.label)},
          {"reached", lesson.reached},
          {"times", lesson.times},
          {"video", video_json(entry)},
          {"job", video_job_json(studio ? studio->job(entry.key) : std::nullopt, catalogue)}};
}

Json lessons_json(const app::LessonList& list, const app::Studio* studio, const text::Catalogue& catalogue) {
  Json json = whose_json(list.person);
  json["games"] = list.games;
  json["analysed_games"] = list.analysed_games;
  json["items"] =
      array_of(list.entries, [&](const app::LessonEntry& entry) { return lesson_json(entry, studio, catalogue); });
  return json;
}

Json lesson_page_json(const app::LessonEntry& entry, const app::Studio* studio, const text::Catalogue& catalogue) {
  return {{"lesson", lesson_json(entry, studio, catalogue)},
          {"script", array_of(entry.video.value_or(video::Sleeve()).script, [](const video::ScriptLine& line) {
             return Json{{"start", seconds_json(line.start)}, {"chapter", line.chapter}, {"text", line.text}};
           })}};
}

Json video_job_json(const std::optional<app::VideoJob>& job, const text::Catalogue& catalogue) {
  if (!job) {
    return nullptr;
  }
  return {{"step", value(job->progress.step)},
          {"done", rounded(job->progress.done)},
          {"failure", message_json(job->failure, catalogue)}};
}

Json script_json(const app::Script& script) {
  Json lines = Json::array();
  for (std::size_t index = 0; index < script.scenes.size(); ++index) {
    const lesson::Scene& scene = script.scenes[index];
    lines.push_back({{"chapter", value(scene.chapter)},
                     {"fen", chess::to_fen(scene.board.current())},
                     {"text", script.texts[index]}});
  }
  return {{"source", value(script.source)}, {"script", lines}};
}

}  // namespace takeback::api
