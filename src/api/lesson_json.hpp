#pragma once

#include <optional>

#include "api/json.hpp"
#include "app/video/studio.hpp"

namespace takeback::api {

/// `studio` is null where no videos are made in the background.
Json lesson_json(const app::LessonEntry& entry, const app::Studio* studio, const text::Catalogue& catalogue);
Json lessons_json(const app::LessonList& list, const app::Studio* studio, const text::Catalogue& catalogue);

/// The lesson, with the script of its video.
Json lesson_page_json(const app::LessonEntry& entry, const app::Studio* studio, const text::Catalogue& catalogue);

Json video_job_json(const std::optional<app::VideoJob>& job, const text::Catalogue& catalogue);

/// A script that is not recorded, with the board of each sentence.
Json script_json(const app::Script& script);

}  // namespace takeback::api
