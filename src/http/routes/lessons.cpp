#include <fstream>
#include <sstream>

#include "api/lesson_json.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/ranges.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

library::Scope person_in(const Request& request) {
  const Parameters query(request.query);
  return {.player = query.id<library::PlayerId>("player"), .name = query.text("name")};
}

video::Key video_key_in(Services& services, const Request& request) {
  return app::video_key(services.database, person_in(request), request.path_parameters.at("id"),
                        catalogue_of(request).language());
}

app::LessonEntry lesson_in(Services& services, const Request& request) {
  return app::get_lesson(services.database, person_in(request), request.path_parameters.at("id"),
                         catalogue_of(request).language());
}

Response list_lessons(Services& services, const Request& request) {
  const text::Catalogue& catalogue = catalogue_of(request);
  return json_response(api::lessons_json(app::list_lessons(services.database, person_in(request), catalogue.language()),
                                         &services.studio, catalogue));
}

Response get_lesson(Services& services, const Request& request) {
  return json_response(api::lesson_page_json(lesson_in(services, request), &services.studio, catalogue_of(request)));
}

Response order_video(Services& services, const Request& request) {
  const app::VideoJob job = services.studio.order(lesson_in(services, request));
  return json_response({{"job", api::video_job_json(job, catalogue_of(request))}}, Status::accepted);
}

Response get_video_job(Services& services, const Request& request) {
  const auto job = services.studio.job(video_key_in(services, request));
  return json_response({{"job", api::video_job_json(job, catalogue_of(request))}});
}

Response call_off_video_job(Services& services, const Request& request) {
  services.studio.call_off(video_key_in(services, request));
  return {.status = Status::no_content};
}

Response get_video(Services& services, const Request& request) {
  const video::Shelf shelf = app::video_shelf(services.database);
  const video::Key key = video_key_in(services, request);
  const std::string version = std::to_string(app::require_video(shelf, key).made);
  return ranged_file(request, shelf.video_file(key), "video/mp4", version);
}

Response remove_video(Services& services, const Request& request) {
  app::video_shelf(services.database).remove(video_key_in(services, request));
  return {.status = Status::no_content};
}

Response get_subtitles(Services& services, const Request& request) {
  const video::Shelf shelf = app::video_shelf(services.database);
  const video::Key key = video_key_in(services, request);
  app::require_video(shelf, key);
  std::ostringstream text;
  text << std::ifstream(shelf.subtitle_file(key)).rdbuf();
  return {.headers = {{"Content-Type", "text/vtt; charset=utf-8"}, {"Cache-Control", "no-store"}}, .body = text.str()};
}

}  // namespace

std::vector<Operation> lesson_operations() {
  return {
      {"GET", "/lessons", list_lessons},
      {"GET", "/lessons/{id}", get_lesson},
      {"POST", "/lessons/{id}/job", order_video},
      {"GET", "/lessons/{id}/job", get_video_job},
      {"DELETE", "/lessons/{id}/job", call_off_video_job},
      {"GET", "/lessons/{id}/video", get_video},
      {"DELETE", "/lessons/{id}/video", remove_video},
      {"GET", "/lessons/{id}/subtitles", get_subtitles},
  };
}

}  // namespace takeback::http
