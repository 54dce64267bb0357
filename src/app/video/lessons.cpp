#include "app/video/lessons.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "store/openings.hpp"

namespace takeback::app {
namespace {

ResolvedScope whole_person(const store::Reader& reader, const library::Scope& scope) {
  return resolve_scope(reader, {.player = scope.player, .name = scope.name});
}

/// No name goes into a path.
std::string owner_of(const library::Scope& person) {
  return person.player ? library::to_string(*person.player)
                       : fmt::format("name-{:016x}", base::hash_text(person.name.value_or(""), 0));
}

LessonEntry entry_of(lesson::Lesson lesson, const library::OwnOpenings& own, const video::Shelf& shelf,
                     const library::Scope& person, std::string_view language) {
  video::Key key{.owner = owner_of(person), .lesson = lesson.id(), .language = std::string(language)};
  auto sleeve = shelf.find(key);
  const library::PuzzleId example{.game = own.ids[lesson.example.game],
                                  .ply = static_cast<int>(lesson.example.index) + 1};
  return {.lesson = std::move(lesson), .key = std::move(key), .video = std::move(sleeve), .example = example};
}

}  // namespace

video::Shelf video_shelf(const store::Database& database) { return video::Shelf(database.file().parent_path()); }

video::Key video_key(store::Database& database, const library::Scope& person, std::string_view lesson,
                     std::string_view language) {
  return {.owner = owner_of(whole_person(database.read(), person).scope),
          .lesson = std::string(lesson),
          .language = std::string(language)};
}

LessonList list_lessons(store::Database& database, const library::Scope& person, std::string_view language) {
  const store::Reader reader = database.read();
  LessonList list{.person = whole_person(reader, person), .entries = {}};
  const library::OwnOpenings own = store::openings_in(reader, list.person.scope);
  list.games = own.games.size();
  list.analysed_games = static_cast<std::size_t>(std::ranges::count_if(
      own.games, [](const repertoire::PlayedOpening& game) { return !game.opening.appraisals.empty(); }));
  for (lesson::Lesson& offered : lesson::offered_lessons(own.games)) {
    list.entries.push_back(entry_of(std::move(offered), own, video_shelf(database), list.person.scope, language));
  }
  return list;
}

LessonEntry get_lesson(store::Database& database, const library::Scope& person, std::string_view id,
                       std::string_view language) {
  const store::Reader reader = database.read();
  const library::Scope scope = whole_person(reader, person).scope;
  const library::OwnOpenings own = store::openings_in(reader, scope);
  auto found = lesson::find_lesson(own.games, id);
  if (!found) {
    throw base::Error(base::ErrorKind::not_found, {"video.unknown_lesson", {{"id", id}}});
  }
  return entry_of(std::move(*found), own, video_shelf(database), scope, language);
}

video::Sleeve require_video(const video::Shelf& shelf, const video::Key& key) {
  if (auto sleeve = shelf.find(key)) {
    return std::move(*sleeve);
  }
  throw base::Error(base::ErrorKind::not_found, {"video.not_made"});
}

}  // namespace takeback::app
