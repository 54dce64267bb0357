#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cli/program_run.hpp"
#include "support/http_client.hpp"

namespace takeback::test {

/// The real program serving a data folder on a free port of loopback, with one engine.
class ServerRun : public ProgramRun {
public:
  /// Returns once it listens. Throws if it says something on stderr instead.
  explicit ServerRun(const std::filesystem::path& data, const Words& flags = {}, const Words& variables = {});

  [[nodiscard]] int port() const { return port_; }
  /// `path` is under /api/v1.
  [[nodiscard]] Reply call(std::string method, std::string_view path, std::string body = {}) const;
  [[nodiscard]] nlohmann::json get(std::string_view path) const { return call("GET", path).json(); }
  void set_paused(bool paused) const;

private:
  int port_ = 0;
};

/// Random games of Alice's in PGN. Each is made from its number, and has it for its event.
std::string numbered_games(int first, int count, std::size_t plies);

/// Black's second move is a blunder, and so the puzzle 1-4 if this is the library's first game.
inline constexpr std::string_view game_with_a_blunder =
    "[White \"Bob\"] [Black \"Alice\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0\n";

}  // namespace takeback::test
