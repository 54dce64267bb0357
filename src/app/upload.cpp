#include "app/upload.hpp"

#include <stdexcept>
#include <utility>

#include "app/game_input.hpp"
#include "app/players.hpp"
#include "app/sync_links.hpp"

namespace takeback::app {

UploadReport import_upload(Application& application, const Upload& upload, const std::stop_token& stop) {
  store::Database& database = application.database();
  Importer importer(database,
                    upload.player ? std::optional(require_player(database.read(), *upload.player).name) : std::nullopt);
  bool found_any = false;
  const auto add = [&](FoundGame found) {
    if (stop.stop_requested()) {
      throw std::runtime_error("the import was stopped");
    }
    found_any = true;
    importer.add(found.file, found.number, std::move(found.game));
  };

  const auto links = parse_links(upload.bytes);
  const std::vector<InputProblem> problems =
      links
          ? read_linked_games(*links, application.settings(), add, {.stop = stop, .patience = sources::Patience::brief})
          : read_games(files::Input::memory(upload.name, upload.bytes), add);
  if (!found_any) {
    throw base::Error(problems.at(0).error);
  }
  UploadReport report{importer.finish()};
  for (const InputProblem& problem : problems) {
    report.problems.push_back(problem.error.message());
  }
  return report;
}

}  // namespace takeback::app
