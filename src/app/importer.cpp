#include "app/importer.hpp"

#include "app/add_game.hpp"
#include "game/limits.hpp"

namespace takeback::app {
namespace {

/// About a thousand ordinary games. A commit for each would take longer than all the rest of an import.
constexpr std::size_t max_batch_bytes = 6 * game::limits::mebibyte;

std::size_t bytes_in_memory(const game::Game& game) {
  std::size_t bytes = sizeof(game) + game.header.event.size();
  for (const game::Tag& tag : game.tags) {
    bytes += sizeof(tag) + tag.value.size();
  }
  for (const game::Ply& ply : game.plies) {
    bytes += sizeof(ply) + ply.comment.size();
  }
  return bytes;
}

}  // namespace

Importer::Importer(store::Database& database, std::optional<std::string> player)
    : database_(database), player_(std::move(player)) {}

void Importer::add(std::string_view file, int number, game::ReadGame game) {
  if (!game) {
    ++report_.skipped_count;
    if (report_.skipped.size() < max_listed_skips) {
      report_.skipped.push_back({.file = std::string(file), .number = number, .skip = std::move(game.error())});
    }
    return;
  }
  names_.count(game->header);
  batch_bytes_ += bytes_in_memory(*game);
  batch_.push_back(std::move(*game));
  if (batch_bytes_ >= max_batch_bytes) {
    store::Writer writer = database_.write();
    store_batch(writer);
    writer.commit();
  }
}

ImportReport Importer::finish() {
  if (names_.games() > 0) {
    store::Writer writer = database_.write();
    store_batch(writer);
    report_.attribution = attribute_games(writer, names_, player_);
    writer.commit();
  }
  return std::move(report_);
}

void Importer::store_batch(store::Writer& writer) {
  for (const game::Game& game : batch_) {
    const auto [id, arrival] = add_game(writer, game);
    report_.last_game = id;
    ++(arrival == Arrival::added ? report_.imported : report_.duplicates);
    report_.enriched += arrival == Arrival::enriched ? 1 : 0;
  }
  batch_.clear();
  batch_bytes_ = 0;
}

}  // namespace takeback::app
