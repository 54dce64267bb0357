#include "store/header_columns.hpp"

namespace takeback::store {
namespace {

enum class DatePrecision : std::uint8_t { year, month, day, second };

constexpr auto enum_names(DatePrecision /*tag*/) { return base::names("year", "month", "day", "second"); }

DatePrecision precision_of(const game::Date& date) {
  if (date.day) {
    return date.time_of_day ? DatePrecision::second : DatePrecision::day;
  }
  return date.month ? DatePrecision::month : DatePrecision::year;
}

game::Date date_at(std::chrono::sys_seconds moment, DatePrecision precision) {
  game::Date date = game::Date::at(moment);
  if (precision < DatePrecision::second) {
    date.time_of_day.reset();
  }
  if (precision < DatePrecision::day) {
    date.day.reset();
  }
  if (precision < DatePrecision::month) {
    date.month.reset();
  }
  return date;
}

}  // namespace

void bind_header(Query& query, const game::Header& header) {
  const auto& [white, black] = header.players;
  query.bind(white.name, white.rating, black.name, black.rating, header.result);
  if (header.origin) {
    query.bind(header.origin->site, site_id_of(header), header.origin->url);
  } else {
    query.bind(std::nullopt, std::nullopt, std::nullopt);
  }
  if (header.date) {
    query.bind(header.date->earliest(), precision_of(*header.date));
  } else {
    query.bind(std::nullopt, std::nullopt);
  }
  query.bind(header.event, header.round, header.time_control, header.time_class);
}

game::Header take_header(Query& query) {
  game::Header header;
  auto& [white, black] = header.players;
  std::optional<game::Site> site;
  std::string site_id;
  std::string url;
  std::chrono::sys_seconds played_at;
  std::optional<DatePrecision> precision;
  query.take(white.name, white.rating, black.name, black.rating, header.result, site, site_id, url, played_at,
             precision, header.event, header.round, header.time_control, header.time_class);
  if (site) {
    header.origin = {.site = *site, .id = std::move(site_id), .url = std::move(url)};
  }
  if (precision) {
    header.date = date_at(played_at, *precision);
  }
  return header;
}

std::optional<std::string> site_id_of(const game::Header& header) {
  return header.origin && !header.origin->id.empty() ? std::optional(header.origin->id) : std::nullopt;
}

}  // namespace takeback::store
