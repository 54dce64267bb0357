#include "store/analyses.hpp"

#include <algorithm>

#include "store/json_codec.hpp"
#include "store/query.hpp"

namespace takeback::store {

void save_analysis(Writer& writer, library::GameId game, const library::Analysis& analysis) {
  const library::Provenance& source = analysis.provenance;
  execute(writer, "INSERT OR REPLACE INTO analyses VALUES (?, ?, ?, ?, ?, ?)", game, source.profile,
          source.profile_version, source.engine, source.nodes, encode_facts(analysis.facts));
  clear_failure(writer, game);
}

std::optional<library::Analysis> load_analysis(const Reader& reader, library::GameId game, analysis::Profile profile) {
  Query query(reader,
              "SELECT profile_version, engine, nodes, plies, facts FROM analyses JOIN games ON id = game "
              "WHERE game = ? AND profile = ?",
              game, profile);
  if (!query.next()) {
    return std::nullopt;
  }
  library::Provenance source{.profile = profile};
  std::size_t plies = 0;
  query.take(source.profile_version, source.engine, source.nodes, plies);
  auto facts = decode_facts(query.take<Bytes>());
  if (!facts || facts->positions.size() != plies + 1) {
    throw reader.connection().damaged("analysis of game " + library::to_string(game));
  }
  return library::Analysis{.provenance = std::move(source), .facts = std::move(*facts)};
}

std::vector<analysis::Profile> profiles_of(const Reader& reader, library::GameId game) {
  return select_all<analysis::Profile>(reader, "SELECT profile FROM analyses WHERE game = ?", game);
}

std::optional<library::Analysis> load_best_analysis(const Reader& reader, library::GameId game) {
  const auto profiles = profiles_of(reader, game);
  return profiles.empty() ? std::nullopt : load_analysis(reader, game, std::ranges::max(profiles));
}

void remove_analysis(Writer& writer, library::GameId game, analysis::Profile profile) {
  execute(writer, "DELETE FROM analyses WHERE game = ? AND profile = ?", game, profile);
}

void save_failure(Writer& writer, library::GameId game, const base::Message& reason) {
  execute(writer, "INSERT OR REPLACE INTO analysis_failures SELECT id, ? FROM games WHERE id = ?", reason, game);
}

void clear_failure(Writer& writer, library::GameId game) {
  execute(writer, "DELETE FROM analysis_failures WHERE game = ?", game);
}

}  // namespace takeback::store
