#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/games.hpp"
#include "base/enum_names.hpp"
#include "text/catalogue.hpp"

namespace takeback::api {

enum class ExportFormat : std::uint8_t { pgn, jsonl, csv };

/// Also the extensions of their files.
constexpr auto enum_names(ExportFormat /*tag*/) { return base::names("pgn", "jsonl", "csv"); }

std::string_view media_type(ExportFormat format);

/// Every game in the order of import, with its analysis if it has one, a piece at a time. No transaction stays open
/// between pieces, so a slow download holds nothing up; a game that is removed meanwhile is left out.
class Export {
public:
  /// The database and the catalogue must outlive it.
  Export(store::Database& database, ExportFormat format, app::ReviewOptions options, const text::Catalogue& catalogue);

  /// Nothing at the end.
  std::optional<std::string> next();

private:
  [[nodiscard]] std::string write(const app::GameReview& reviewed) const;

  store::Database* database_;
  ExportFormat format_;
  app::ReviewOptions options_;
  const text::Catalogue* catalogue_;
  std::vector<library::GameId> games_;
  std::size_t next_ = 0;
  bool begun_ = false;
};

}  // namespace takeback::api
