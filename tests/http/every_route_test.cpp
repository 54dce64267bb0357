// Walks api/openapi.json, so a route is covered as soon as it is described.
#include <algorithm>
#include <chrono>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/access/tokens.hpp"
#include "app/settings.hpp"
#include "http/contract.hpp"
#include "http/malformed.hpp"
#include "http/second_door.hpp"

namespace takeback::http {
namespace {

std::mt19937 seeded_random() { return std::mt19937(11); }  // NOLINT(bugprone-random-generator-seed)

TEST(EveryRoute, NoneButTheLoginAndTheHealthCheckAnswersWithoutThePassword) {
  test::ApiServer api;
  api.expect(200, "POST", "/imports", test::two_games);
  const std::string revoked = api.expect(201, "POST", "/access/tokens", R"({"name": "old"})")["secret"];
  app::revoke_token(api.services().access.file(), "old");
  const std::string ended = test::cookies_from(api.call("PUT", "/access/password", R"({"password": "correct horse"})"));
  test::fetch(api.port(), {"POST", "/api/v1/logout", "", {ended}});

  std::mt19937 random = seeded_random();
  std::set<std::string> answered;
  std::set<std::string> documented_as_open;
  for (const std::string& operation : test::documented_operations()) {
    if (test::description_of(operation).value("security", nlohmann::json()).is_array()) {
      documented_as_open.insert(operation);
    }
    test::Call call = test::plausible_call(operation, random);
    call.body = operation == "POST /api/v1/login" ? "{}" : call.body;
    for (const std::string& header : {std::string("Accept: */*"), ended, "Authorization: Bearer " + revoked}) {
      call.headers = {header};
      if (test::fetch(api.port(), call).status != 401) {
        answered.insert(operation);
      }
    }
    if (call.method == "GET" && !answered.contains(operation)) {
      EXPECT_EQ(test::fetch(api.port(), {"HEAD", call.target}).status, 401) << operation;
    }
  }
  EXPECT_THAT(answered, testing::UnorderedElementsAre("POST /api/v1/login", "GET /healthz"));
  EXPECT_EQ(documented_as_open, answered);
  EXPECT_EQ(test::fetch(api.port(), {.target = "/api/v1/not-yet-written"}).status, 401);
}

/// What removes things comes last, and a part before its whole, so that the others find a library with data.
std::vector<std::string> in_order_of_harm(const std::set<std::string>& operations) {
  std::vector<std::string> ordered(operations.begin(), operations.end());
  std::ranges::stable_sort(ordered, {}, [](const std::string& operation) {
    const bool removes = operation.starts_with("DELETE") || operation.ends_with("/merge");
    return std::pair(removes, removes ? -std::ssize(operation) : 0);
  });
  return ordered;
}

int status_of_call(int port, const std::string& operation, const test::Call& call) {
  const nlohmann::json::json_pointer events("/responses/200/content/text~1event-stream");
  if (call.method != "GET" || !test::description_of(operation).contains(events)) {
    return test::fetch(port, call).status;
  }
  test::Call without_end = call;
  without_end.method = "HEAD";
  without_end.body.clear();
  return test::fetch(port, without_end).status;
}

TEST(EveryRoute, NoneAnswers500ToMalformedInput) {
  test::ApiServer api;
  api.import_and_analyse(test::two_games);
  api.call("PATCH", "/analysis", R"({"paused": true})");
  api.call("POST", "/players", R"({"name": "Bob"})");
  api.call("POST", "/endgames/exercises", R"({"position": "taking_opposition"})");
  api.call("GET", "/exercises/1-4");
  const std::string session =
      test::cookies_from(api.call("PUT", "/access/password", R"({"password": "correct horse"})"));
  const std::string spare = test::cookies_from(api.call("POST", "/login", R"({"password": "correct horse"})"));
  // Input that turns out to be fine must not buy a long search.
  const test::SecondDoor door(api, [](Site& site) { site.limits.engine_time = std::chrono::milliseconds(50); });

  const std::size_t ways = std::stoul(app::process_environment("TAKEBACK_MALFORMED_WAYS").value_or("4"));
  std::mt19937 random = seeded_random();
  std::set<std::string> reached;
  for (const std::string& operation : in_order_of_harm(test::documented_operations())) {
    for (test::Call call : test::malformed_calls(operation, ways, random)) {
      call.headers.push_back(operation.ends_with("/logout") ? spare : session);
      SCOPED_TRACE(call.method + " " + call.target.substr(0, 300) + " " + call.body.substr(0, 300));
      const int status = status_of_call(door.port(), operation, call);
      EXPECT_TRUE(status < 500 || status == 503) << status;
      if (status < 400) {
        reached.insert(operation);
      }
    }
  }
  EXPECT_GT(reached.size(), test::documented_operations().size() / 2) << "the calls must get past the first check";
}

}  // namespace
}  // namespace takeback::http
