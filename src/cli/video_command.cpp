#include <chrono>
#include <filesystem>
#include <ostream>
#include <system_error>

#include "api/lesson_json.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "cli/wording.hpp"

namespace takeback::cli {
namespace {

app::LessonList lessons_of(Context& context) {
  return app::list_lessons(context.database(), {.name = context.arguments().text("--player")},
                           context.catalogue().language());
}

/// The one that was named by its id or its place in the list, or else all of them.
std::vector<app::LessonEntry> candidate_lessons(Context& context) {
  const auto named = context.arguments().text("LESSON");
  const auto place = named ? base::parse_number<std::size_t>(*named) : std::nullopt;
  if (named && !place) {
    return {app::get_lesson(context.database(), {.name = context.arguments().text("--player")}, *named,
                            context.catalogue().language())};
  }
  std::vector<app::LessonEntry> entries = lessons_of(context).entries;
  if (entries.empty()) {
    throw base::Error(base::ErrorKind::not_found, {"video.no_lessons"});
  }
  if (place && (*place == 0 || *place > entries.size())) {
    throw base::Error(base::ErrorKind::not_found, {"video.unknown_lesson", {{"id", *named}}});
  }
  return place ? std::vector{entries[*place - 1]} : entries;
}

/// Does the work for the first lesson whose error holds up under a deeper search.
void with_first_lesson(Context& context, const auto& work) {
  std::vector<app::LessonEntry> entries = candidate_lessons(context);
  const Console& console = context.console();
  const Interrupt interrupt;
  for (app::LessonEntry& entry : entries) {
    Progress progress(console);
    const auto watcher = [&](app::VideoProgress state) {
      progress.show({"cli.video.progress", {{"step", console.word("video.step", state.step)}, {"done", state.done}}});
    };
    try {
      work(entry, watcher, interrupt.token());
      progress.clear();
      return;
    } catch (const base::Error& error) {
      if (error.message().key != app::no_fault_found || &entry == &entries.back()) {
        throw;
      }
      progress.clear();
      console.warn(error.message());
    }
  }
}

base::Error cannot_save_video(const std::filesystem::path& path, const std::error_code& reason) {
  return {base::ErrorKind::unavailable,
          {"video.cannot_write", {{"path", path.string()}, {"reason", reason.message()}}}};
}

ExitCode run_video(Context& context) {
  namespace fs = std::filesystem;
  const Console& console = context.console();
  const auto out = context.arguments().text("--out");
  std::error_code failure;
  if (out && !fs::is_directory(fs::absolute(*out, failure).parent_path(), failure)) {
    throw cannot_save_video(*out, std::make_error_code(std::errc::no_such_file_or_directory));
  }
  if (out && fs::is_directory(*out, failure)) {
    throw cannot_save_video(*out, std::make_error_code(std::errc::is_a_directory));
  }

  const auto start = std::chrono::steady_clock::now();
  app::LessonEntry made;
  with_first_lesson(context, [&](app::LessonEntry& entry, const auto& watcher, const std::stop_token& stop) {
    entry.video = app::produce_video(context.application(), entry, watcher, stop);
    made = entry;
  });
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  const fs::path kept = app::video_shelf(context.database()).video_file(made.key);
  if (out && !fs::copy_file(kept, *out, fs::copy_options::overwrite_existing, failure)) {
    throw cannot_save_video(*out, failure);
  }

  const std::string file = out.value_or(kept.string());
  if (context.wants_json()) {
    api::Json json = api::lesson_page_json(made, nullptr, context.catalogue());
    json["file"] = file;
    json["render_seconds"] = api::rounded(taken.count());
    context.print_json(json);
    return ExitCode::success;
  }
  const video::Sleeve& sleeve = made.video.value();
  console.say({"cli.video.made",
               {{"move", move_text(console, made.lesson.position(), made.lesson.move)},
                {"length", std::chrono::round<std::chrono::seconds>(sleeve.length).count()},
                {"taken", std::chrono::ceil<std::chrono::seconds>(taken).count()},
                {"voice", base::name_of(sleeve.speaker)}}});
  console.say({"lesson.credit", {{"source", base::name_of(sleeve.source)}}});
  console.out() << printable(file) << '\n';
  return ExitCode::success;
}

ExitCode run_video_script(Context& context) {
  const Console& console = context.console();
  app::Script script;
  with_first_lesson(context, [&](const app::LessonEntry& entry, const auto& watcher, const std::stop_token& stop) {
    script = app::script_for(context.application(), entry, watcher, stop);
  });
  if (context.wants_json()) {
    context.print_json(api::script_json(script));
    return ExitCode::success;
  }
  for (std::size_t index = 0; index < script.scenes.size(); ++index) {
    const lesson::Chapter chapter = script.scenes[index].chapter;
    if (index == 0 || chapter != script.scenes[index - 1].chapter) {
      console.out() << console.paint(console.word("lesson.chapter", chapter), Ink::bold) << '\n';
    }
    console.out() << "  " << printable(script.texts[index]) << '\n';
  }
  console.say({"lesson.credit", {{"source", base::name_of(script.source)}}});
  return ExitCode::success;
}

ExitCode run_video_list(Context& context) {
  const Console& console = context.console();
  const app::LessonList list = lessons_of(context);
  if (context.wants_json()) {
    context.print_json(api::lessons_json(list, nullptr, context.catalogue()));
    return ExitCode::success;
  }
  std::vector<Row> rows;
  for (const app::LessonEntry& entry : list.entries) {
    const lesson::Lesson& lesson = entry.lesson;
    rows.push_back({{std::to_string(rows.size() + 1)},
                    {move_text(console, lesson.position(), lesson.move)},
                    label_cell(console, lesson.label),
                    {std::to_string(lesson.times) + '/' + std::to_string(lesson.reached)},
                    {entry.video ? duration_text(console, entry.video->length) : ""},
                    {std::string(lesson.opening())}});
  }
  if (rows.empty()) {
    console.say({"video.no_lessons"});
    return ExitCode::success;
  }
  print_table(console,
              {{"cli.video.lesson", Align::right},
               {"cli.column.move"},
               {"cli.column.label"},
               {"cli.openings.games", Align::right},
               {"cli.video.video", Align::right},
               {"cli.column.opening"}},
              std::move(rows));
  return ExitCode::success;
}

}  // namespace

Command video_command() {
  const Parameter player{"--player", "cli.help.scope_player"};
  const Parameter lesson{"LESSON", "cli.video.help_lesson"};
  return {.name = "video",
          .help_key = "cli.video.help",
          .parameters = {lesson, player, {"--out", "cli.video.help_out"}},
          .run = run_video,
          .subcommands = {
              {.name = "list", .help_key = "cli.video.help_list", .parameters = {player}, .run = run_video_list},
              {.name = "script",
               .help_key = "cli.video.help_script",
               .parameters = {lesson, player},
               .run = run_video_script}}};
}

}  // namespace takeback::cli
