#include "game/link.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/strings.hpp"

namespace takeback::game {
namespace {

struct SiteAddress {
  Site site;
  std::string_view page;  ///< What follows the host and its slash.
};

bool drop_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = base::equal_ignoring_case(text.substr(0, prefix.size()), prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

std::optional<SiteAddress> split_address(std::string_view text) {
  text = base::trim(text);
  if (!drop_prefix(text, "https://")) {
    drop_prefix(text, "http://");
  }
  const std::string host = "." + base::to_lower(text.substr(0, text.find_first_of("/?#")));
  const std::string_view page = text.substr(std::min(host.size(), text.size()));
  if (host.ends_with(".lichess.org")) {
    return SiteAddress{.site = Site::lichess, .page = page};
  }
  if (host.ends_with(".chess.com")) {
    return SiteAddress{.site = Site::chesscom, .page = page};
  }
  return std::nullopt;
}

std::string_view first_segment(std::string_view page) { return page.substr(0, page.find_first_of("/?#&.")); }

std::optional<Origin> lichess_game(std::string_view page) {
  constexpr std::size_t id_length = 8;
  constexpr std::size_t player_id_length = 12;  // The game's id, and four characters that name one player's seat.
  constexpr auto pages_shaped_like_ids =
      base::names("analysis", "features", "insights", "practice", "streamer", "timeline", "training");

  for (const std::string_view prefix : {"embed/", "game/", "export/"}) {
    drop_prefix(page, prefix);
  }
  const std::string_view segment = first_segment(page);
  const auto is_alphanumeric = [](char c) { return base::is_digit(c) || base::is_lower(base::to_lower(c)); };
  if ((segment.size() != id_length && segment.size() != player_id_length) ||
      !std::ranges::all_of(segment, is_alphanumeric) || std::ranges::count(pages_shaped_like_ids, segment) > 0) {
    return std::nullopt;
  }
  const std::string id(segment.substr(0, id_length));
  return Origin{.site = Site::lichess, .id = id, .url = "https://lichess.org/" + id};
}

std::optional<Origin> chesscom_game(std::string_view page) {
  struct Spelling {
    std::string_view prefix;
    std::string_view kind;
  };
  // Each kind of game is numbered on its own.
  constexpr auto spellings = std::to_array<Spelling>({{"game/live/", "live"},
                                                      {"live/game/", "live"},
                                                      {"livechess/game?id=", "live"},
                                                      {"live#g=", "live"},
                                                      {"game/daily/", "daily"},
                                                      {"daily/game/", "daily"},
                                                      {"echess/game?id=", "daily"},
                                                      {"game/computer/", "computer"},
                                                      {"game/", "live"}});
  constexpr std::size_t max_digits = 20;

  if (const std::string_view language = first_segment(page); language.size() == 2 || language.find('-') == 2) {
    drop_prefix(page, std::string(language) + "/");
  }
  drop_prefix(page, "analysis/");
  for (const auto& [prefix, kind] : spellings) {
    if (drop_prefix(page, prefix)) {
      const std::string_view number = first_segment(page);
      if (number.empty() || number.size() > max_digits || !std::ranges::all_of(number, base::is_digit)) {
        return std::nullopt;
      }
      const std::string id = std::string(kind) + "/" + std::string(number);
      return Origin{.site = Site::chesscom, .id = id, .url = "https://www.chess.com/game/" + id};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Origin> parse_game_link(std::string_view link) {
  const auto address = split_address(link);
  if (!address) {
    return std::nullopt;
  }
  return address->site == Site::lichess ? lichess_game(address->page) : chesscom_game(address->page);
}

std::optional<Site> parse_site_name(std::string_view text) {
  const auto address = split_address(text);
  return address && address->page.empty() ? std::optional(address->site) : std::nullopt;
}

}  // namespace takeback::game
