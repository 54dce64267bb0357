#include <algorithm>
#include <chrono>
#include <csignal>
#include <list>
#include <optional>
#include <thread>

#include <fmt/core.h>

#include "cli/data_fixture.hpp"
#include "cli/stop_deadline.hpp"
#include "stand_in/samples.hpp"
#include "store/games.hpp"
#include "store/integrity.hpp"
#include "store/scratch.hpp"
#include "support/engines.hpp"

namespace takeback::cli {
namespace {

using namespace std::chrono_literals;

class Shutdown : public DataTest {
protected:
  void serve_without_engine(const test::Words& variables = {}) {
    server.emplace(data(), test::Words{"--engine", silent_engine.path()}, variables);
    server->set_paused(true);
  }

  /// Sends a request and does not wait for the answer.
  test::RawClient& begin(std::string_view method, std::string_view path, std::string_view body = {}) {
    test::RawClient& client = clients.emplace_back(server->port());
    client.send(fmt::format("{} /api/v1{} HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                            method, path, body.size(), body));
    return client;
  }

  /// For work that shows no sign of having begun. If it has not, the test is only weaker.
  static void let_it_begin() { std::this_thread::sleep_for(200ms); }

  /// Returns what the program said on stderr, which is nothing unless it had to abandon some work.
  std::string terminate(test::ProgramRun& program) const {
    const auto start = std::chrono::steady_clock::now();
    program.send(SIGTERM);
    const test::Outcome outcome = program.wait();
    EXPECT_LT(std::chrono::steady_clock::now() - start, 5s);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_NO_THROW(store::check_library(library()));
    return outcome.err;
  }

  /// Quickly, by copying rows. The copies are not yet derived.
  void multiply_the_first_game(int games) const {
    store::Database database(data());
    store::Writer writer = database.write();
    const game::Game game = store::load_game(writer, library::GameId{1}).value();
    for (int copy = 1; copy < games; ++copy) {
      store::insert_game(writer, game);
    }
    writer.commit();
  }

  /// A computation may take longer than the program waits for it, if the machine is slow.
  static auto at_most_abandons_work() { return testing::AnyOf("", testing::HasSubstr("Stopped without waiting")); }

  test::ScriptedEngine silent_engine{engine_that(":")};
  std::optional<test::ServerRun> server;
  std::list<test::RawClient> clients;
};

TEST_F(Shutdown, DuringAnalysisWithStreamsOpen) {
  import_games(1, 20);
  server.emplace(data());
  ASSERT_TRUE(test::eventually([&] { return server->get("/status")["analysis"]["provisional"] > 0; }));
  for (int tab = 0; tab < 10; ++tab) {
    begin("GET", "/events").read_through("event: status");
  }
  clients.emplace_back(server->port()).send("GET /api/v1/games HT");
  EXPECT_EQ(terminate(*server), "");
}

TEST_F(Shutdown, WhileTheEngineHangs) {
  import_games(1, 1);
  server.emplace(data(), test::Words{"--engine", silent_engine.path()});
  ASSERT_TRUE(test::eventually([&] { return server->get("/status")["engine"]["name"].is_string(); }));
  let_it_begin();
  EXPECT_EQ(terminate(*server), "");
  EXPECT_THAT(silent_engine.processes(), testing::Each(testing::ResultOf(test::is_running, false)));
}

TEST_F(Shutdown, DuringABigImport) {
  constexpr int all_games = 200'000;
  std::string text;
  for (int number = 0; number < all_games; ++number) {
    text += fmt::format("[White \"{0}\"] [Event \"{0}\"]\n\n1. e4 e5 2. Nf3 1-0\n\n", number);
  }
  serve_without_engine();
  begin("POST", "/imports", text);
  ASSERT_TRUE(test::eventually([&] { return server->get("/games?limit=1")["total"] > 0; }));
  EXPECT_THAT(terminate(*server), at_most_abandons_work());
  EXPECT_LT(store::count_games(store::Database(data()).read()), all_games);
}

TEST_F(Shutdown, DuringAStalledSync) {
  stand_in::StandIn sites;
  stand_in::add_samples(sites, game::Site::lichess, 1, 3);
  sites.inject("/api/games/user", stand_in::end_after(10, stand_in::Ending::stall), stand_in::StandIn::always);
  serve_without_engine({"TAKEBACK_LICHESS_URL=" + sites.url()});
  ASSERT_EQ(server->call("POST", "/accounts", R"({"site": "lichess", "username": "Alice"})").status, 201);
  ASSERT_TRUE(test::eventually([&] {
    return std::ranges::any_of(sites.take_log(), [](const stand_in::Served& served) {
      return served.request.path.starts_with("/api/games/user");
    });
  }));
  EXPECT_EQ(terminate(*server), "");
}

TEST_F(Shutdown, WhileAnotherProgramHoldsTheLibrary) {
  import_games(1, 1);
  serve_without_engine();
  store::Database other(data());
  const store::Writer held = other.write();
  begin("PUT", "/games/1/notes/1", R"({"text": "Too fast"})");
  let_it_begin();
  EXPECT_EQ(terminate(*server), "");
}

TEST_F(Shutdown, WhileAnEndingIsBeingSolved) {
  serve_without_engine();
  // Pawn against pawn leads to every ending of four men.
  begin("POST", "/endgames/verdict", R"({"fen": "8/p7/8/4k3/8/8/7P/4K3 w", "move": "h4"})");
  let_it_begin();
  EXPECT_THAT(terminate(*server), at_most_abandons_work());
}

TEST_F(Shutdown, DuringReportsAndBackupsThatNobodyReads) {
  import_games(1, 500);
  serve_without_engine();
  begin("GET", "/backup").read_through("200 OK");
  for (int tab = 0; tab < 8; ++tab) {
    begin("GET", "/report");
    begin("GET", "/backup");
  }
  begin("GET", "/events").read_through("event: status");
  EXPECT_THAT(terminate(*server), at_most_abandons_work());
  const store::Database next_start(data());
  EXPECT_THAT(test::names_in(data()), testing::Each(testing::Not(testing::HasSubstr("scratch"))));
}

TEST_F(Shutdown, WhileALibraryIsBroughtUpToDateWhichThenGoesOn) {
  import_games(1, 1);
  multiply_the_first_game(2'000);
  store::Database other(data());
  const auto derived = [&] { return store::select_one<int>(other.read(), "SELECT count(*) FROM derived"); };
  const std::filesystem::path leftover = data() / (std::string(store::Scratch::prefix) + "left");
  test::write_file(leftover, "");

  // The lock is held until progress is due, however fast the machine. The leftover goes as the library is opened.
  std::optional<store::Writer> held(std::in_place, other);
  test::ProgramRun starting(on_library({"serve", "--port", "0", "--engine", silent_engine.path()}));
  ASSERT_TRUE(test::eventually([&] { return !std::filesystem::exists(leftover); }));
  std::this_thread::sleep_for(600ms);
  held.reset();
  ASSERT_TRUE(test::eventually([&] { return !starting.err_so_far().empty(); }));
  EXPECT_THAT(terminate(starting), testing::StartsWith("Bringing the library up to date: game 1 of 1,999."));

  EXPECT_EQ(json_of({"games", "--limit", "1"}).size(), 1);
  EXPECT_EQ(derived(), 2'000);
}

TEST(StopDeadlineDeathTest, EndsAProgramThatDoesNotStop) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto ignore_the_stop = [] {
    std::stop_source stop;  // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++.
    const StopDeadline deadline(stop.get_token());
    stop.request_stop();
    std::this_thread::sleep_for(20s);
  };
  EXPECT_EXIT(ignore_the_stop(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace takeback::cli
