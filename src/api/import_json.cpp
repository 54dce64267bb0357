#include "api/import_json.hpp"

#include "api/player_json.hpp"

namespace takeback::api {

Json skipped_json(const app::SkippedGame& skipped, const text::Catalogue& catalogue) {
  const game::Skip& skip = skipped.skip;
  return {{"file", skipped.file},
          {"game", skipped.number},
          {"line", value(skip.line)},
          {"reason", value(skip.reason)},
          {"message", catalogue.format(skip.message)},
          {"key", skip.message.key},
          {"params", params_json(skip.message)}};
}

Json import_json(const app::ImportReport& report, const text::Catalogue& catalogue) {
  const auto& [player, candidates] = report.attribution;
  return {{"imported", report.imported},
          {"duplicates", report.duplicates},
          {"enriched", report.enriched},
          {"skipped", array_of(report.skipped, [&](const auto& game) { return skipped_json(game, catalogue); })},
          {"skipped_count", report.skipped_count},
          {"player", player ? Json{{"id", value(player->id)}, {"name", player->name}} : Json()},
          {"candidates", array_of(candidates, name_count_json)}};
}

}  // namespace takeback::api
