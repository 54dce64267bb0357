#include "app/video/production.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <utility>
#include <vector>

#include "app/coach/model.hpp"
#include "app/video/film.hpp"
#include "chess/san.hpp"
#include "engine/errors.hpp"
#include "os/log.hpp"
#include "store/scratch.hpp"
#include "video/trouble.hpp"

namespace takeback::app {
namespace {

/// The share of the whole that is done when each step begins, and at the end.
constexpr std::array step_shares{0.0, 0.02, 0.25, 0.3, 0.6, 1.0};

video::Tools tools_in(const Settings& settings) {
  return {.ffmpeg = settings.ffmpeg, .espeak = settings.espeak, .piper = settings.piper, .voices = settings.voices};
}

/// Tells the watcher that the step has begun, and gives what tells it the rest.
video::Report begin_step(VideoStep step, const VideoWatcher& watcher) {
  const auto index = static_cast<std::size_t>(step);
  video::Report report = [step, index, &watcher](double share) {
    watcher({.step = step, .done = std::lerp(step_shares.at(index), step_shares.at(index + 1), share)});
  };
  report(0);
  return report;
}

lesson::Findings findings_on(engine::Pool& engines, const lesson::Lesson& lesson, const std::stop_token& stop) {
  std::optional<lesson::Findings> findings;
  try {
    // The bulk engines may be taken for hours.
    engines.run(engine::Priority::interactive, stop,
                [&](facts::Searcher& searcher) { findings = investigate(lesson, searcher); });
  } catch (const engine::Stopped&) {
    throw video::called_off();
  }
  if (!findings) {
    throw base::Error(base::ErrorKind::conflict,
                      {std::string(no_fault_found), {{"move_san", to_san(lesson.position(), lesson.move)}}});
  }
  return std::move(*findings);
}

struct Narration {
  video::Speaker speaker;
  std::vector<video::Sound> sounds;
};

/// By the first voice that works.
Narration narrate(std::span<const video::Voice> voices, std::span<const std::string> texts,
                  const std::filesystem::path& scratch, const video::Report& report, const std::stop_token& stop) {
  try {
    return {voices.front().speaker, speak(voices.front(), texts, scratch, report, stop)};
  } catch (const base::Error& error) {
    if (voices.size() == 1 || stop.stop_requested()) {
      throw;
    }
    os::log(os::LogLevel::warning, error.message());
  }
  return narrate(voices.subspan(1), texts, scratch, report, stop);
}

video::Sleeve sleeve_of(const lesson::Lesson& lesson, const Script& script, const video::Recording& recording,
                        video::Speaker speaker) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  video::Sleeve sleeve{.made = std::chrono::duration_cast<std::chrono::milliseconds>(now).count(),
                       .length = recording.length,
                       .bytes = std::filesystem::file_size(recording.video),
                       .source = script.source,
                       .speaker = speaker,
                       .reached = lesson.reached,
                       .times = lesson.times};
  for (std::size_t index = 0; index < script.scenes.size(); ++index) {
    sleeve.script.push_back({.start = recording.starts[index],
                             .chapter = std::string(base::name_of(script.scenes[index].chapter)),
                             .text = script.texts[index]});
  }
  return sleeve;
}

}  // namespace

void require_video_tools(const Settings& settings, std::string_view language) {
  locate_ffmpeg(tools_in(settings));
  locate_voices(tools_in(settings), language);
}

Script script_for(Application& application, const LessonEntry& entry, const VideoWatcher& watcher,
                  const std::stop_token& stop) {
  begin_step(VideoStep::studying, watcher);
  const lesson::Findings findings = findings_on(application.engines(), entry.lesson, stop);
  begin_step(VideoStep::writing, watcher);
  std::optional<llm::Endpoint> model = model_endpoint(application.current_settings());
  if (model) {
    // A script is as long as several answers, and nobody sits waiting for it.
    model->time_limit *= script_tries;
  }
  return write_script(entry.lesson, findings, text::catalogue_for(entry.key.language), model, stop);
}

video::Sleeve produce_video(Application& application, const LessonEntry& entry, const VideoWatcher& watcher,
                            const std::stop_token& stop) {
  const video::Tools tools = tools_in(application.settings());
  const std::string ffmpeg = locate_ffmpeg(tools);
  const std::vector<video::Voice> voices = locate_voices(tools, entry.key.language);
  video::try_ffmpeg(ffmpeg, stop);
  application.database().require_writable();
  const store::Scratch scratch(application.settings().data);

  const Script script = script_for(application, entry, watcher, stop);
  const video::Film film = film_of(entry.lesson, script, text::catalogue_for(entry.key.language));
  std::vector<std::string> texts;
  texts.reserve(film.slides.size());
  for (const video::Slide& slide : film.slides) {
    texts.push_back(slide.spoken);
  }
  const Narration narration = narrate(voices, texts, scratch.path(), begin_step(VideoStep::speaking, watcher), stop);
  const video::Recording recording =
      record(film, narration.sounds, ffmpeg, scratch.path(), begin_step(VideoStep::encoding, watcher), stop);
  video::Sleeve sleeve = sleeve_of(entry.lesson, script, recording, narration.speaker);
  video_shelf(application.database()).put(entry.key, recording, sleeve);
  return sleeve;
}

Check examine_ffmpeg(const Settings& settings) {
  try {
    const std::string path = locate_ffmpeg(tools_in(settings));
    video::try_ffmpeg(path);
    return {Subject::ffmpeg, Health::ok, {"doctor.ffmpeg", {{"path", path}}}};
  } catch (const base::Error& error) {
    return {Subject::ffmpeg, Health::warning, error.message()};
  }
}

Check examine_speech(const Settings& settings) {
  try {
    const text::Catalogue& catalogue = text::catalogue_for(settings.lang);
    const video::Voice voice = locate_voices(tools_in(settings), catalogue.language()).front();
    const store::Scratch scratch(std::filesystem::temp_directory_path());
    const std::array texts{catalogue.format({"speech.castles_short"})};
    speak(voice, texts, scratch.path(), [](double /*share*/) {}, {});
    return {Subject::speech,
            Health::ok,
            {voice.speaker == video::Speaker::piper ? "doctor.piper" : "doctor.espeak",
             {{"path", voice.program}, {"voice", voice.model}}}};
  } catch (const base::Error& error) {
    return {Subject::speech, Health::warning, error.message()};
  }
}

}  // namespace takeback::app
