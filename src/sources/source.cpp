#include "sources/source.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "sources/chesscom.hpp"
#include "sources/lichess.hpp"

namespace takeback::sources {

std::unique_ptr<Source> open_source(const Access& access, Caller caller) {
  if (access.site == game::Site::lichess) {
    return std::make_unique<Lichess>(access, std::move(caller));
  }
  return std::make_unique<Chesscom>(access, std::move(caller));
}

std::string_view brand_name(game::Site site) { return site == game::Site::lichess ? "Lichess" : "Chess.com"; }

std::string_view profile_address(game::Site site) {
  return site == game::Site::lichess ? "lichess.org/@/" : "chess.com/member/";
}

std::string typed_username(game::Site site, std::string_view typed) {
  constexpr std::size_t longest_name = 50;
  const std::string_view profile_prefix = profile_address(site);

  std::string_view name = base::trim(typed);
  if (const auto prefix = base::to_lower(name).find(profile_prefix); prefix != std::string::npos) {
    name.remove_prefix(prefix + profile_prefix.size());
    name = name.substr(0, name.find_first_of("/?#"));
  } else if (name.starts_with('@')) {
    name.remove_prefix(1);
  }

  const auto is_allowed = [](char c) {
    return base::is_lower(base::to_lower(c)) || base::is_digit(c) || c == '_' || c == '-';
  };
  if (name.empty() || name.size() > longest_name || !std::ranges::all_of(name, is_allowed)) {
    throw base::Error(base::ErrorKind::usage, {"sync.bad_username", {{"site", brand_name(site)}, {"name", typed}}});
  }
  return std::string(name);
}

}  // namespace takeback::sources
