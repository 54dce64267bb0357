#include "cli/server_run.hpp"

#include <stdexcept>
#include <utility>

#include "base/strings.hpp"
#include "pgn/writer.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"

namespace takeback::test {
namespace {

Words serving(const std::filesystem::path& data, Words flags) {
  flags.insert(flags.begin(), {"serve", "--data", data.string(), "--port", "0", "--jobs", "1", "--json"});
  return flags;
}

}  // namespace

ServerRun::ServerRun(const std::filesystem::path& data, const Words& flags, const Words& variables)
    : ProgramRun(serving(data, flags), variables) {
  const auto listens = [&] { return nlohmann::json::accept(out_so_far()); };
  eventually([&] { return listens() || !err_so_far().empty(); });
  if (!listens()) {
    throw std::runtime_error("the server did not start: " + err_so_far());
  }
  const std::string url = nlohmann::json::parse(out_so_far()).at("url");
  port_ = base::parse_number<int>(url.substr(url.rfind(':') + 1)).value();
}

Reply ServerRun::call(std::string method, std::string_view path, std::string body) const {
  const Words headers = body.starts_with('{') ? Words{"Content-Type: application/json"} : Words{};
  return fetch(port_, {std::move(method), "/api/v1" + std::string(path), std::move(body), headers});
}

void ServerRun::set_paused(bool paused) const {
  if (call("PATCH", "/analysis", nlohmann::json{{"paused", paused}}.dump()).status != 200) {
    throw std::runtime_error("the server refused to pause or resume");
  }
}

std::string numbered_games(int first, int count, std::size_t plies) {
  std::string text;
  for (int number = first; number < first + count; ++number) {
    game::Game game = game_of(sans(random_history(number, plies)));
    game.header = {.players = {{"Alice"}, {"Opponent " + std::to_string(number)}},
                   .result = game::Result::draw,
                   .event = std::to_string(number)};
    text += pgn::write_game(game);
  }
  return text;
}

}  // namespace takeback::test
