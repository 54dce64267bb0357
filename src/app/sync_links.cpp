#include "app/sync_links.hpp"

#include <algorithm>
#include <utility>

#include "app/sync.hpp"
#include "base/strings.hpp"
#include "game/link.hpp"
#include "pgn/reader.hpp"
#include "sources/lichess.hpp"
#include "sources/lichess_link.hpp"

namespace takeback::app {
namespace {

/// Hundreds of links. A longer text is a file of games, and not worth splitting into words.
constexpr std::size_t max_links_bytes = 32'768;

std::vector<game::ReadGame> fetch_study(sources::Lichess& lichess, const sources::StudyLink& link) {
  const std::string text = lichess.study(link.id, link.chapter);
  pgn::Reader reader(text);
  std::vector<game::ReadGame> chapters;
  while (auto chapter = reader.next()) {
    chapters.push_back(std::move(*chapter));
  }
  if (chapters.empty()) {
    throw base::Error(base::ErrorKind::invalid_input, {"sync.empty_study", {{"id", link.id}}});
  }
  return chapters;
}

std::vector<game::ReadGame> fetch_linked(sources::Lichess& lichess, std::string_view address) {
  const auto link = sources::parse_lichess_link(address);
  if (!link) {
    throw base::Error(base::ErrorKind::invalid_input, {"sync.chesscom_link"});
  }
  if (const auto* const study = std::get_if<sources::StudyLink>(&*link)) {
    return fetch_study(lichess, *study);
  }
  return {lichess.game(std::get<sources::GameLink>(*link).id)};
}

}  // namespace

std::optional<std::vector<std::string>> parse_links(std::string_view text) {
  if (text.size() > max_links_bytes) {
    return std::nullopt;
  }
  const std::vector<std::string_view> words = base::words(text);
  const auto is_link = [](std::string_view word) {
    return game::parse_game_link(word) || sources::parse_lichess_link(word);
  };
  if (words.empty() || !std::ranges::all_of(words, is_link)) {
    return std::nullopt;
  }
  return std::vector<std::string>(words.begin(), words.end());
}

std::vector<InputProblem> read_linked_games(std::span<const std::string> links, const Settings& settings,
                                            const std::function<void(FoundGame)>& on_game,
                                            const sources::Caller& caller) {
  sources::Lichess lichess(site_access(settings, game::Site::lichess), caller);
  std::vector<InputProblem> problems;
  for (const std::string& link : links) {
    std::vector<game::ReadGame> games;
    try {
      games = fetch_linked(lichess, link);
    } catch (const base::Error& error) {
      problems.push_back({.file = link, .error = error});
      if (error.kind() == base::ErrorKind::unavailable) {
        break;
      }
    }
    int number = 0;
    for (game::ReadGame& game : games) {
      on_game({.file = link, .number = ++number, .game = std::move(game)});
    }
  }
  return problems;
}

}  // namespace takeback::app
