#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/scope.hpp"
#include "lesson/lesson.hpp"
#include "video/shelf.hpp"

// One person's lessons and their videos. A lesson is about all of that person's games: of a scope, only the player or
// the name counts. Someone or something unknown is a base::Error.
namespace takeback::app {

video::Shelf video_shelf(const store::Database& database);

/// It does not ask whether there is such a lesson.
video::Key video_key(store::Database& database, const library::Scope& person, std::string_view lesson,
                     std::string_view language);

struct LessonEntry {
  /// Games have come or gone since the video was made, so its counts are not today's.
  [[nodiscard]] bool is_outdated() const {
    return video && (video->times != lesson.times || video->reached != lesson.reached);
  }

  lesson::Lesson lesson;
  video::Key key;
  std::optional<video::Sleeve> video;
  /// The move in one of the games, which names its drill.
  library::PuzzleId example{};
};

struct LessonList {
  ResolvedScope person;
  std::size_t games = 0;
  std::size_t analysed_games = 0;
  std::vector<LessonEntry> entries;
};

LessonList list_lessons(store::Database& database, const library::Scope& person, std::string_view language);

LessonEntry get_lesson(store::Database& database, const library::Scope& person, std::string_view id,
                       std::string_view language);

video::Sleeve require_video(const video::Shelf& shelf, const video::Key& key);

}  // namespace takeback::app
