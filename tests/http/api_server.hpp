#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "http/routes/routes.hpp"
#include "http/server.hpp"
#include "stand_in/stand_in.hpp"
#include "support/http_client.hpp"
#include "support/paths.hpp"

namespace takeback::test {

/// Ann hangs her queen as Black in game 1, and wins game 2.
inline constexpr std::string_view two_games = R"([White "Bob"] [Black "Ann"] [Date "2025.03.01"] [Result "1-0"]
1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0

[White "Ann"] [Black "Cy"] [Date "2025.04.01"] [Result "1-0"] [TimeControl "180+2"]
1. d4 {[%clk 0:03:00]} d5 {[%clk 0:03:00]} 2. c4 {[%clk 0:02:58]} 1-0
)";

/// The whole server on a new library, with the real engine and a stand-in for the two sites.
/// Each call fails the test if it or its reply departs from api/openapi.json.
class ApiServer {
public:
  /// By default, the engine under test.
  explicit ApiServer(const std::optional<std::string>& engine = std::nullopt);

  /// The target is under /api/v1.
  Reply call(const std::string& method, const std::string& target, std::string_view body = "");
  /// The body of a reply that must have this status.
  nlohmann::json expect(int status, const std::string& method, const std::string& target, std::string_view body = "");
  nlohmann::json get(const std::string& target) { return expect(200, "GET", target); }

  /// Waits until the answer to a GET is as wanted, and gives it.
  nlohmann::json await(const std::string& target, const std::function<bool(const nlohmann::json&)>& is_ready);
  void import_and_analyse(std::string_view pgn);

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] stand_in::StandIn& sites() { return sites_; }
  [[nodiscard]] http::Services& services() { return services_; }
  /// The operations that have succeeded so far.
  [[nodiscard]] const std::set<std::string>& succeeded() const { return succeeded_; }

private:
  TempDir folder_;
  stand_in::StandIn sites_;
  app::Application application_;
  http::Services services_{application_};
  int port_ = 0;
  std::optional<http::Server> server_;
  std::set<std::string> succeeded_;
};

}  // namespace takeback::test
