#include "sources/lichess_cursor.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sources/json_fields.hpp"

namespace takeback::sources {
namespace {

constexpr int lichess_cursor_version = 1;

}  // namespace

bool LichessCursor::Window::holds(Time created) const {
  created = std::max(created, earliest);
  return created >= since && (!until || created < *until);
}

LichessCursor::LichessCursor(std::string_view text) {
  const Json stored = parse_json(text);
  if (number_field(stored, "version") != lichess_cursor_version) {
    return;
  }
  newest_ = number_field(stored, "newest").value_or(earliest);
  games_met_ = number_field(stored, "games").value_or(0);
  for (const Json& hole : list_field(stored, "holes")) {
    holes_.push_back({number_field(hole, "since").value_or(earliest), number_field(hole, "until")});
  }
  for (const Json& game : list_field(stored, "met")) {
    met_.emplace(text_field(game, "id"), number_field(game, "created").value_or(earliest));
  }
  for (const Json& id : list_field(stored, "unfinished")) {
    unfinished_.emplace(as_text(id));
  }
}

std::string LichessCursor::text() const {
  Json stored{
      {"version", lichess_cursor_version}, {"newest", newest_}, {"games", games_met_}, {"unfinished", unfinished_}};
  for (const Window& hole : holes_) {
    stored["holes"].push_back({{"since", hole.since}, {"until", hole.until.value_or(newest_ + 1)}});
  }
  for (const auto& [id, created] : met_) {
    stored["met"].push_back({{"id", id}, {"created", created}});
  }
  return stored.dump();
}

std::optional<LichessCursor::Window> LichessCursor::window() const {
  if (!has_read_from_now_) {
    return Window{.since = newest_};
  }
  return holes_.empty() ? std::nullopt : std::optional(holes_.back());
}

std::int64_t LichessCursor::repeats() const {
  const auto current = window();
  return std::ranges::count_if(met_, [&](const auto& game) { return current && current->holds(game.second); });
}

bool LichessCursor::meet(std::string_view id, Time created) {
  created = std::max(created, earliest);
  if (met_.contains(id)) {
    return false;
  }
  if (!has_read_from_now_) {
    has_read_from_now_ = true;
    holes_.push_back({.since = newest_});
    newest_ = created;
  }
  Window& hole = holes_.back();
  hole.until = std::min(hole.until.value_or(created + 1), created + 1);
  met_.emplace(id, created);
  ++games_met_;
  forget_covered_ids();
  return true;
}

void LichessCursor::close_window() {
  if (has_read_from_now_) {
    holes_.pop_back();
  }
  has_read_from_now_ = true;
  forget_covered_ids();
}

void LichessCursor::forget_covered_ids() {
  std::erase_if(met_, [this](const auto& game) {
    const Time created = game.second;
    return created < newest_ && std::ranges::none_of(holes_, [&](const Window& hole) { return hole.holds(created); });
  });
}

}  // namespace takeback::sources
