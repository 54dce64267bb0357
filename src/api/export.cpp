#include "api/export.hpp"

#include <utility>

#include "api/annotated_pgn.hpp"
#include "api/game_csv.hpp"
#include "api/game_json.hpp"
#include "store/games.hpp"

namespace takeback::api {

std::string_view media_type(ExportFormat format) {
  constexpr auto types = base::names("application/x-chess-pgn", "application/x-ndjson", "text/csv; charset=utf-8");
  return types.at(static_cast<std::size_t>(format));
}

Export::Export(store::Database& database, ExportFormat format, app::ReviewOptions options,
               const text::Catalogue& catalogue)
    : database_(&database),
      format_(format),
      options_(options),
      catalogue_(&catalogue),
      games_(store::all_games(database.read())) {}

std::optional<std::string> Export::next() {
  if (!std::exchange(begun_, true) && format_ == ExportFormat::csv) {
    return csv_heading();
  }
  const store::Reader reader = database_->read();
  while (next_ < games_.size()) {
    if (const library::GameId id = games_[next_++]; store::has_game(reader, id)) {
      return write(format_ == ExportFormat::jsonl ? app::review_game(reader, id, options_)
                                                  : app::label_game(reader, id, options_));
    }
  }
  return std::nullopt;
}

std::string Export::write(const app::GameReview& reviewed) const {
  if (format_ == ExportFormat::pgn) {
    return annotated_pgn(reviewed, *catalogue_);
  }
  return format_ == ExportFormat::csv ? csv_row(reviewed) : dump(review_json(reviewed, *catalogue_)) + '\n';
}

}  // namespace takeback::api
