#include "sources/lichess_link.hpp"

#include <algorithm>
#include <vector>

#include "base/strings.hpp"
#include "game/link.hpp"

namespace takeback::sources {
namespace {

bool is_study_id(std::string_view text) {
  constexpr std::size_t id_length = 8;
  const auto is_alphanumeric = [](char c) { return base::is_digit(c) || base::is_lower(base::to_lower(c)); };
  return text.size() == id_length && std::ranges::all_of(text, is_alphanumeric);
}

std::optional<StudyLink> parse_study_link(std::string_view text) {
  constexpr std::string_view marker = "/study/";
  const std::size_t found = text.find(marker);
  if (found == std::string_view::npos || game::parse_site_name(text.substr(0, found)) != game::Site::lichess) {
    return std::nullopt;
  }
  std::string_view page = text.substr(found + marker.size());
  if (constexpr std::string_view embed = "embed/"; page.starts_with(embed)) {
    page.remove_prefix(embed.size());
  }
  const std::vector<std::string_view> parts = base::split(page.substr(0, page.find_first_of("?#.")), '/');
  if (parts.empty() || !is_study_id(parts[0])) {
    return std::nullopt;
  }
  return StudyLink{.id = std::string(parts[0]),
                   .chapter = std::string(parts.size() > 1 && is_study_id(parts[1]) ? parts[1] : "")};
}

}  // namespace

std::optional<LichessLink> parse_lichess_link(std::string_view text) {
  if (const auto origin = game::parse_game_link(text); origin && origin->site == game::Site::lichess) {
    return GameLink{origin->id};
  }
  return parse_study_link(base::trim(text));
}

}  // namespace takeback::sources
