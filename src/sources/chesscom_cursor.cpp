#include "sources/chesscom_cursor.hpp"

#include <nlohmann/json.hpp>

#include "sources/json_fields.hpp"

namespace takeback::sources {
namespace {

constexpr int chesscom_cursor_version = 1;

}  // namespace

ChesscomCursor ChesscomCursor::parse(std::string_view text) {
  ChesscomCursor cursor;
  const Json stored = parse_json(text);
  if (number_field(stored, "version") != chesscom_cursor_version) {
    return cursor;
  }
  cursor.list_etag = text_field(stored, "list_etag");
  for (const Json& entry : list_field(stored, "months")) {
    Month& month = cursor.months[std::string(text_field(entry, "month"))];
    month.is_settled = flag_field(entry, "settled").value_or(false);
    month.etag = text_field(entry, "etag");
    for (const Json& game : list_field(entry, "met")) {
      month.met.emplace(as_text(game));
    }
  }
  return cursor;
}

std::string ChesscomCursor::text() const {
  Json stored{{"version", chesscom_cursor_version}, {"list_etag", list_etag}};
  for (const auto& [name, month] : months) {
    stored["months"].push_back(
        {{"month", name}, {"settled", month.is_settled}, {"etag", month.etag}, {"met", month.met}});
  }
  // An ETag need not be UTF-8. One that is mangled here merely fails to match.
  return stored.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace takeback::sources
