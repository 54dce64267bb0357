#include "store/model_questions.hpp"

#include <algorithm>
#include <cstdint>

#include "store/query.hpp"
#include "store/scope.hpp"

namespace takeback::store {
namespace {

/// An import brings a higher id. A merge of players or a further name brings more games.
struct GamesReported {
  std::int64_t count = 0;
  std::int64_t highest_id = 0;
};

std::optional<std::string> name_unless(std::optional<library::PlayerId> player, const std::string& name) {
  return player ? std::nullopt : std::optional(name);
}

GamesReported games_reported(const Reader& reader, std::optional<library::PlayerId> player, const std::string& name) {
  GamesReported games;
  for (const ScopedGame& game : games_in(reader, {.player = player, .name = name_unless(player, name)})) {
    ++games.count;
    games.highest_id = std::max(games.highest_id, static_cast<std::int64_t>(game.id));
  }
  return games;
}

}  // namespace

int model_questions(const Reader& reader, std::optional<library::PlayerId> player, const std::string& name) {
  const GamesReported games = games_reported(reader, player, name);
  return select_one<int>(
      reader, "SELECT asked FROM model_questions WHERE player IS ? AND name IS ? AND games >= ? AND highest_game >= ?",
      player, name_unless(player, name), games.count, games.highest_id);
}

void set_model_questions(Writer& writer, std::optional<library::PlayerId> player, const std::string& name, int asked) {
  const GamesReported games = games_reported(writer, player, name);
  execute(writer, "REPLACE INTO model_questions (player, name, games, highest_game, asked) VALUES (?, ?, ?, ?, ?)",
          player, name_unless(player, name), games.count, games.highest_id, asked);
}

}  // namespace takeback::store
