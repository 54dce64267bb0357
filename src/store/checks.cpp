#include "store/checks.hpp"

#include "store/json_codec.hpp"
#include "store/query.hpp"

namespace takeback::store {
namespace {

using training::check_version;

int stored_move_of(library::CheckKey key) { return key.played ? key.played->packed() : 0; }

}  // namespace

std::optional<StoredCheck> load_check(const Reader& reader, library::CheckKey key) {
  Query row(reader, "SELECT use, facts FROM checks WHERE position = ? AND played = ? AND version = ?", key.position,
            stored_move_of(key), check_version);
  if (!row.next()) {
    return std::nullopt;
  }
  const auto use = row.take<training::Use>();
  auto check = decode_check(row.take<Bytes>());
  if (!check) {
    throw reader.connection().damaged("check of a puzzle");
  }
  return StoredCheck{.check = std::move(*check), .use = use};
}

void save_check(Writer& writer, library::CheckKey key, const StoredCheck& made, std::string_view engine) {
  execute(writer, "INSERT OR IGNORE INTO checks VALUES (?, ?, ?, ?, ?, ?, ?)", key.position, stored_move_of(key),
          check_version, made.use, engine, made.check.nodes, encode_check(made.check));
}

std::optional<training::Weighing> load_weighing(const Reader& reader, chess::PositionKey position, chess::Move move) {
  const auto bytes =
      select_first<Bytes>(reader, "SELECT facts FROM weighed_moves WHERE position = ? AND move = ? AND version = ?",
                          position, move.packed(), check_version);
  return bytes ? decode_weighing(*bytes) : std::nullopt;
}

void save_weighing(Writer& writer, chess::PositionKey position, const training::Weighing& weighing) {
  execute(writer, "INSERT OR IGNORE INTO weighed_moves VALUES (?, ?, ?, ?)", position,
          weighing.line.moves.front().packed(), check_version, encode_weighing(weighing));
}

}  // namespace takeback::store
