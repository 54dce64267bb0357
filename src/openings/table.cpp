#include "openings/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "chess/san.hpp"

namespace takeback::openings {
namespace {

struct Row {
  std::size_t shared_plies = 0;
  std::vector<std::string_view> moves;
  std::optional<Opening> opening;
};

[[noreturn]] void refuse(std::string_view row) {
  throw std::invalid_argument("bad row in the opening table: " + std::string(row));
}

Row parse_row(std::string_view text) {
  const auto fields = base::split(text, '\t');
  const auto shared_plies = base::parse_number<std::size_t>(fields.front());
  const bool named = fields.size() == 4;
  if (!shared_plies || (!named && fields.size() != 2)) {
    refuse(text);
  }
  return {*shared_plies, base::words(fields[1]), named ? std::optional(Opening{fields[2], fields[3]}) : std::nullopt};
}

}  // namespace

Table::Table(std::string_view text) {
  const auto rows = base::split(text, '\n');
  positions_.reserve(2 * rows.size());
  std::vector<chess::Position> line(1);
  for (const std::string_view row_text : rows) {
    if (row_text.empty() || row_text.starts_with('#')) {
      continue;
    }
    const Row row = parse_row(row_text);
    if (row.shared_plies >= line.size()) {
      refuse(row_text);
    }
    line.resize(row.shared_plies + 1);
    for (const std::string_view san : row.moves) {
      const auto move = chess::parse_san(line.back(), san);
      if (!move) {
        refuse(row_text);
      }
      line.push_back(line.back().after(*move));
      positions_.try_emplace(key_of(line.back()));
    }
    if (row.opening) {
      positions_[key_of(line.back())] = row.opening;
    }
    depth_ = std::max(depth_, line.size() - 1);
  }
}

bool Table::contains(const chess::Position& position) const { return positions_.contains(key_of(position)); }

std::optional<Opening> Table::name_of(const chess::Position& position) const {
  const auto found = positions_.find(key_of(position));
  return found == positions_.end() ? std::nullopt : found->second;
}

}  // namespace takeback::openings
