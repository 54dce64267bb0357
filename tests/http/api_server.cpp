#include "http/api_server.hpp"

#include <utility>

#include <gmock/gmock.h>

#include "http/contract.hpp"
#include "support/engines.hpp"

namespace takeback::test {

ApiServer::ApiServer(const std::optional<std::string>& engine)
    : application_({.data = folder_.path(),
                    .engine = engine.value_or(engine_setting()),
                    .jobs = 1,
                    .hash_mb = 16,
                    .lichess_url = sites_.url(),
                    .chesscom_url = sites_.url_of_chesscom()}) {
  http::Listener listener = http::Listener::open("127.0.0.1", 0);
  port_ = listener.port;
  http::Site site = http::make_site(services_, listener, [](std::string_view fault) { ADD_FAILURE() << fault; });
  server_.emplace(std::move(listener), std::move(site));
}

Reply ApiServer::call(const std::string& method, const std::string& target, std::string_view body) {
  const Call request{method, "/api/v1" + target, std::string(body)};
  Reply reply = fetch(port_, request);
  EXPECT_THAT(breaches(request, reply), testing::IsEmpty()) << method << " " << target;
  if (reply.status < 400) {
    succeeded_.insert(operation_of(request));
  }
  return reply;
}

nlohmann::json ApiServer::expect(int status, const std::string& method, const std::string& target,
                                 std::string_view body) {
  const Reply reply = call(method, target, body);
  EXPECT_EQ(reply.status, status) << method << " " << target << " " << body << " gave " << reply.body;
  return reply.body.empty() ? nlohmann::json() : reply.json();
}

nlohmann::json ApiServer::await(const std::string& target, const std::function<bool(const nlohmann::json&)>& is_ready) {
  EXPECT_TRUE(eventually([&] { return is_ready(fetch(port_, {.target = "/api/v1" + target}).json()); })) << target;
  return get(target);
}

void ApiServer::import_and_analyse(std::string_view pgn) {
  expect(200, "POST", "/imports", pgn);
  await("/status", [](const nlohmann::json& status) { return status["analysis"]["done"] == status["games"]; });
}

}  // namespace takeback::test
