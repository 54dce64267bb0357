#include "pgn/tags.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "chess/fen.hpp"
#include "game/link.hpp"
#include "game/time_control.hpp"
#include "pgn/symbol.hpp"
#include "pgn/word.hpp"

namespace takeback::pgn {
namespace {

using game::SkipReason;

struct KnownTag {
  std::string_view name;
  std::string Tags::* field;
};

constexpr auto known_tags = std::to_array<KnownTag>({
    {"Event", &Tags::event},
    {"Site", &Tags::site},
    {"Date", &Tags::date},
    {"Round", &Tags::round},
    {"White", &Tags::white},
    {"Black", &Tags::black},
    {"Result", &Tags::result},
    {"WhiteElo", &Tags::white_elo},
    {"BlackElo", &Tags::black_elo},
    {"TimeControl", &Tags::time_control},
    {"UTCDate", &Tags::utc_date},
    {"UTCTime", &Tags::utc_time},
    {"Link", &Tags::link},
    {"GameId", &Tags::game_id},
    {"Variant", &Tags::variant},
    {"FEN", &Tags::fen},
    {"SetUp", &Tags::set_up},
    {"PlyCount", &Tags::ply_count},
});

std::string_view shortened(std::string_view value) {
  constexpr std::size_t longest_quoted = 100;
  return base::utf8_prefix(value, longest_quoted);
}

std::optional<chess::Variant> parse_variant(std::string_view text) {
  constexpr auto standard = base::names("", "standard", "chess", "normal", "classical", "regular", "fromposition",
                                        "odds", "oddschess", "standardchess");
  constexpr auto shuffled = base::names("chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc",
                                        "dfrc", "freestyle", "freestylechess", "wildfr");
  std::string name = base::to_lower(plain_notation(text));
  std::erase_if(name, [](char c) { return c == ' ' || c == '-' || c == '_' || c == '/'; });
  if (std::ranges::find(standard, name) != standard.end()) {
    return chess::Variant::standard;
  }
  return std::ranges::find(shuffled, name) != shuffled.end() ? std::optional(chess::Variant::chess960) : std::nullopt;
}

game::Skip refuse_position(chess::SetupError error, std::string_view fen) {
  return {SkipReason::invalid_position,
          {"pgn.invalid_position", {{"defect", base::name_of(error)}, {"fen", shortened(fen)}}}};
}

std::optional<int> parse_rating(std::string_view text) {
  constexpr int highest = 4'000;
  for (const std::string_view suffix : {"?", ".0"}) {
    text.remove_suffix(text.ends_with(suffix) ? suffix.size() : 0);
  }
  const auto rating = base::parse_number<int>(text);
  return rating > 0 && rating <= highest ? rating : std::nullopt;
}

/// 31.12.2024 has the day first wherever it is written. Of 01/02/2024, only the year is sure.
std::optional<game::Date> parse_year_last(std::string_view text) {
  constexpr int months = 12;
  const std::size_t separator = text.find_first_of("./-");
  const auto parts = separator == std::string_view::npos ? base::words({}) : base::split(text, text[separator]);
  if (parts.size() != 3) {
    return std::nullopt;
  }
  const int first = base::parse_number<int>(parts[0]).value_or(0);
  const int second = base::parse_number<int>(parts[1]).value_or(0);
  if (second > months) {
    return game::Date::parse(fmt::format("{}.{}.{}", parts[2], parts[0], parts[1]));
  }
  const bool day_first = text[separator] == '.' || first > months || first == second;
  return game::Date::parse(day_first ? fmt::format("{}.{}.{}", parts[2], parts[1], parts[0]) : std::string(parts[2]));
}

std::optional<game::Date> parse_date(std::string_view text) {
  const std::string_view day = text.substr(0, text.find_first_of("T "));
  const auto date = game::Date::parse(day);
  return date ? date : parse_year_last(day);
}

std::optional<std::chrono::seconds> parse_time_of_day(std::string_view text) {
  const auto parts = base::split(text, ':');
  if (parts.size() != 3) {
    return std::nullopt;
  }
  const auto hours = base::parse_number<unsigned>(parts[0]);
  const auto minutes = base::parse_number<unsigned>(parts[1]);
  const auto seconds = base::parse_number<unsigned>(parts[2]);
  if (!hours || !minutes || !seconds || *hours >= 24 || *minutes >= 60 || *seconds >= 60) {
    return std::nullopt;
  }
  return std::chrono::seconds((*hours * 3600) + (*minutes * 60) + *seconds);
}

std::optional<game::Date> find_date(const Tags& tags) {
  auto date = parse_date(tags.utc_date);
  if (!date || !date->day) {
    return parse_date(tags.date);
  }
  date->time_of_day = parse_time_of_day(tags.utc_time);
  return date;
}

std::optional<game::Origin> find_origin(const Tags& tags) {
  // The link of a game against Chess.com's coach leads to somebody else's game.
  if (tags.event != "Play vs Coach") {
    for (const std::string* const address : {&tags.link, &tags.site}) {
      if (auto origin = address->empty() ? std::nullopt : game::parse_game_link(*address)) {
        return origin;
      }
    }
  }
  const auto site = game::parse_site_name(tags.site);
  if (site == game::Site::lichess) {
    if (auto origin = game::parse_game_link("https://lichess.org/" + tags.game_id)) {
      return origin;
    }
  }
  return site ? std::optional(game::Origin{.site = *site}) : std::nullopt;
}

void keep_tag(game::Game& game, std::string name, std::string value) {
  if (!value.empty()) {
    game.tags.push_back({std::move(name), std::move(value)});
  }
}

}  // namespace

Tags::Tags(std::vector<game::Tag>& written) {
  others.reserve(written.size());
  for (game::Tag& tag : written) {
    if (tag.value.empty() || tag.value == "?") {
      continue;
    }
    const auto* const known = std::ranges::find_if(known_tags, [&](const KnownTag& candidate) {
      return candidate.name.size() == tag.name.size() && base::equal_ignoring_case(candidate.name, tag.name);
    });
    if (known != known_tags.end()) {
      this->*known->field = std::move(tag.value);
    } else if (const auto earlier = std::ranges::find(others, tag.name, &game::Tag::name); earlier != others.end()) {
      earlier->value = std::move(tag.value);
    } else {
      others.push_back(std::move(tag));
    }
  }
  for (std::string* const notation : {&fen, &date, &utc_date, &white_elo, &black_elo}) {
    *notation = std::string(base::trim(plain_notation(*notation)));
  }
}

tl::expected<chess::Position, game::Skip> start_position(const Tags& tags) {
  auto variant = parse_variant(tags.variant);
  if (!variant) {
    return tl::unexpected(game::Skip{SkipReason::unsupported_variant,
                                     {"pgn.unsupported_variant", {{"variant", shortened(tags.variant)}}}});
  }
  if (tags.fen.empty()) {
    return chess::Position();
  }
  const auto setup = chess::parse_setup(tags.fen);
  if (setup && chess::suggests_chess960(*setup, tags.fen)) {
    variant = chess::Variant::chess960;
  }
  return setup.and_then([&](const chess::Setup& read) { return chess::Position::from_setup(read, *variant); })
      .map_error([&](chess::SetupError error) { return refuse_position(error, tags.fen); });
}

void describe_game(game::Game& game, Tags tags) {
  game::Header& header = game.header;
  header.origin = find_origin(tags);
  header.date = find_date(tags);
  header.players.white = {std::move(tags.white), parse_rating(tags.white_elo)};
  header.players.black = {std::move(tags.black), parse_rating(tags.black_elo)};
  if (const auto result = match_result(tags.result)) {
    header.result = result->result;
  }
  header.event = tags.event == "-" ? "" : std::move(tags.event);
  header.round = tags.round == "-" ? "" : std::move(tags.round);

  game.tags = std::move(tags.others);
  if (!header.origin || (!game::parse_site_name(tags.site) && !game::parse_game_link(tags.site))) {
    keep_tag(game, "Site", std::move(tags.site));
  }
  if (!header.origin) {
    keep_tag(game, "Link", std::move(tags.link));
  }
  game::set_time_control(game, tags.time_control);
}

}  // namespace takeback::pgn
