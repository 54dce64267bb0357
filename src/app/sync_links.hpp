#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_input.hpp"
#include "app/settings.hpp"
#include "sources/source.hpp"

namespace takeback::app {

/// The links, if the text is nothing but links to games and studies on the two sites.
std::optional<std::vector<std::string>> parse_links(std::string_view text);

/// Fetches the games behind the links, and hands them over as `read_games` does, with the link for the file's name.
/// A link that gives no game gives a problem. If Lichess itself cannot be used, the links after it are not tried.
std::vector<InputProblem> read_linked_games(std::span<const std::string> links, const Settings& settings,
                                            const std::function<void(FoundGame)>& on_game,
                                            const sources::Caller& caller = {.patience = sources::Patience::brief});

}  // namespace takeback::app
