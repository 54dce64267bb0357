#include <csignal>
#include <memory>
#include <string>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/program_run.hpp"
#include "engine/locate.hpp"
#include "support/broker.hpp"
#include "support/engines.hpp"
#include "support/http_client.hpp"

namespace takeback::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The real worker. Its Stockfish gets no move of a game for as long as the gate file exists.
class GatedWorker {
public:
  GatedWorker(const std::string& name, const std::string& url, const std::filesystem::path& gate)
      : engine_(fmt::format(R"(while read -r line; do
case $line in position*moves*) while [ -e '{0}' ]; do touch '{1}'; sleep 0.05; done; rm -f '{1}' ;; esac
echo "$line"
done | '{2}')",
                            gate.string(), (folder_ / "waiting").string(),
                            engine::locate_engine(test::engine_setting()))),
        // Without these variables there is no data folder.
        run_({"worker", "--nats", url, "--worker-name", name, "--jobs", "1", "--engine", engine_.path(), "--json",
              "--log-level", "info"},
             {"HOME=", "XDG_DATA_HOME="}) {}

  [[nodiscard]] bool is_in_mid_game() const {
    return test::eventually([this] { return std::filesystem::exists(folder_ / "waiting"); });
  }
  [[nodiscard]] bool logs(std::string_view text) const {
    return test::eventually([&] { return run_.err_so_far().find(text) != std::string::npos; });
  }
  [[nodiscard]] std::string log() const { return run_.err_so_far(); }

  test::Outcome end(int signal) {
    run_.send(signal);
    return run_.wait();
  }

private:
  test::TempDir folder_;
  test::ScriptedEngine engine_;
  test::ProgramRun run_;
};

class Workers : public test::ProgramTest {
protected:
  /// It leaves all bulk work to the workers.
  void start_server(const std::string& url, int worker_timeout = 3'600) {
    server = std::make_unique<test::ProgramRun>(
        on_library({"serve", "--port", "0", "--jobs", "0", "--nats", url, "--worker-timeout",
                    std::to_string(worker_timeout), "--sync-interval", "0", "--json", "--log-level", "debug"}));
    ASSERT_TRUE(test::eventually([&] { return nlohmann::json::accept(server->out_so_far()); }));
    const std::string address = nlohmann::json::parse(server->out_so_far()).at("url");
    port = base::parse_number<int>(address.substr(address.rfind(':') + 1)).value();
  }

  test::Outcome end_server(int signal) {
    server->send(signal);
    return server->wait();
  }

  std::unique_ptr<GatedWorker> start_worker(const std::string& name) {
    return std::make_unique<GatedWorker>(name, broker.url(), gate);
  }

  void shut_gate() const { test::write_file(gate, ""); }
  void open_gate() const { std::filesystem::remove(gate); }
  void add_games(const std::string& pgn) {
    all_games += pgn;
    ASSERT_EQ(run({"import", "-"}, {}, pgn).exit_code, 0);
  }

  [[nodiscard]] nlohmann::json get(const std::string& path) const {
    return test::fetch(port, {.target = "/api/v1" + path}).json();
  }
  [[nodiscard]] bool finishes(int games) const {
    return test::eventually(
        [&] { return get("/status")["analysis"]["done"] == games && get("/workers")["games_out"] == 0; });
  }
  [[nodiscard]] bool broker_is(std::string_view state) const {
    return test::eventually([&] { return get("/workers")["state"] == state; });
  }
  /// Since the server started.
  [[nodiscard]] int stored_from_workers() const {
    const nlohmann::json workers = get("/workers")["workers"];
    int sum = 0;
    for (const auto& worker : workers) {
      sum += worker["games"].get<int>();
    }
    return sum;
  }

  test::NatsServer broker;
  test::TempDir scratch;
  std::filesystem::path gate = scratch / "gate";
  std::string all_games;
  std::unique_ptr<test::ProgramRun> server;
  int port = 0;
};

TEST_F(Workers, KillingAWorkerTheBrokerAndTheServerInTurnEndsLikeALocalRun) {
  constexpr int worker_timeout = 5;
  broker.start();
  start_server(broker.url(), worker_timeout);
  auto first = start_worker("first");
  const auto second = start_worker("second");
  const auto give_both_a_game = [&](const std::string& pgn) {
    shut_gate();
    add_games(pgn);
    return test::eventually([this] { return get("/workers")["games_out"] == 2; }) && first->is_in_mid_game() &&
           second->is_in_mid_game();
  };

  ASSERT_TRUE(give_both_a_game("1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Ba6 *\n\n"));
  EXPECT_EQ(first->end(SIGKILL).exit_code, -SIGKILL);
  first = start_worker("first again");
  open_gate();
  ASSERT_TRUE(finishes(2));

  ASSERT_TRUE(give_both_a_game("1. e4 f6 2. d4 g5 3. Qh5# 1-0\n\n1. d4 e6 2. Bh6 *\n\n"));
  broker.kill();
  ASSERT_TRUE(broker_is("down"));
  open_gate();
  broker.start();
  ASSERT_TRUE(finishes(4));

  ASSERT_TRUE(give_both_a_game("1. c4 e5 2. g3 Ba3 *\n\n1. Nf3 e5 2. Nxe5 *\n\n"));
  EXPECT_EQ(stored_from_workers(), 8) << "quick and standard, once for each game";
  EXPECT_EQ(end_server(SIGKILL).exit_code, -SIGKILL);
  open_gate();
  EXPECT_TRUE(test::eventually([&] {
    return testing::Value(first->log() + second->log(),
                          testing::AllOf(HasSubstr("game 5 (quick)"), HasSubstr("game 6 (quick)")));
  }));
  start_server(broker.url(), worker_timeout);
  ASSERT_TRUE(finishes(6));
  EXPECT_EQ(stored_from_workers(), 4);
  EXPECT_GT(first->end(SIGTERM).json()["games"], 0);
  EXPECT_GT(second->end(SIGTERM).json()["games"], 0);

  const auto alone = [&](test::Words words, std::string_view input = {}) {
    words.insert(words.end(), {"--data", scratch / "alone"});
    return test::ProgramRun(words, {}, input).wait().out;
  };
  alone({"import", "-"}, all_games);
  alone({"analyze", "--jobs", "1"});
  const std::string reviews = alone({"export", "--format", "jsonl"});
  EXPECT_THAT(reviews, HasSubstr(R"("label":"blunder")"));
  EXPECT_EQ(run({"export", "--format", "jsonl"}).out, reviews);
}

TEST_F(Workers, ATerminatedWorkerHandsItsGameBackAtOnce) {
  broker.start();
  shut_gate();
  add_games("1. e4 *\n");
  test::ProgramRun analyze(on_library(
      {"analyze", "--profile", "quick", "--jobs", "0", "--nats", broker.url(), "--worker-timeout", "3600", "--json"}));
  const auto leaving = start_worker("leaving");
  ASSERT_TRUE(leaving->is_in_mid_game());
  const test::Outcome left = leaving->end(SIGTERM);
  EXPECT_EQ(left.exit_code, 0);
  EXPECT_EQ(left.json()["games"], 0);

  open_gate();
  const auto staying = start_worker("staying");
  ASSERT_TRUE(staying->logs("Analysed game 1"));
  EXPECT_EQ(analyze.wait().json()["remote_games"], 1);
}

TEST_F(Workers, BothEndCleanlyWhileTheBrokerHangs) {
  broker.start();
  shut_gate();
  add_games("1. e4 *\n");
  start_server(broker.url());
  const auto worker = start_worker("busy");
  ASSERT_TRUE(worker->is_in_mid_game());
  broker.freeze();
  EXPECT_EQ(worker->end(SIGTERM).exit_code, 0);
  EXPECT_EQ(end_server(SIGTERM).exit_code, 0);

  const auto dialling = start_worker("dialling");
  ASSERT_TRUE(dialling->logs("Working as dialling"));
  EXPECT_EQ(dialling->end(SIGTERM).exit_code, 0);
}

TEST_F(Workers, AnotherEngineIsRefusedByNameOnBothSides) {
  broker.start();
  start_server(broker.url());
  const test::ScriptedEngine other(
      test::ScriptedEngine::answering("echo 'info depth 1 score cp 0 nodes 1 pv e2e4'; echo bestmove e2e4"));
  const test::ProgramRun worker({"worker", "--nats", broker.url(), "--worker-name", "attic", "--engine", other.path()},
                                {"HOME=", "XDG_DATA_HOME="});
  const auto refuses =
      HasSubstr("The worker attic is refused: its engine is Scripted 1.0, and the server’s is Stockfish");
  EXPECT_TRUE(test::eventually([&] { return testing::Value(worker.err_so_far(), refuses); }));
  EXPECT_TRUE(test::eventually([&] { return testing::Value(server->err_so_far(), refuses); }));
  const nlohmann::json shown = get("/workers")["workers"][0];
  EXPECT_EQ(shown["state"], "refused");
  EXPECT_THAT(shown["refusal"]["text"].get<std::string>(), refuses);
}

TEST_F(Workers, NoLoginIsEverShown) {
  broker.start("authorization { user: ann, password: s3cret, timeout: 60 }");
  const auto with_login = [&](std::string_view login) { return broker.url().insert(std::size("nats://") - 1, login); };
  start_server(with_login("ann:s3cret@"));
  ASSERT_TRUE(broker_is("connected"));
  EXPECT_EQ(get("/workers")["broker"], broker.url());

  const test::Outcome refused = run({"worker", "--nats", with_login("ann:s3cret-not@")});
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.err, HasSubstr("The broker at " + broker.url() + " refused the login"));
  const test::Outcome mistyped = run({"worker", "--nats", with_login("ann:s3cret@") + "/x"});
  EXPECT_EQ(mistyped.exit_code, 2);
  const test::Outcome doctor =
      run({"doctor", "--nats", broker.url(), "--nats-user", "ann"}, {"TAKEBACK_NATS_PASSWORD=s3cret"});
  EXPECT_THAT(doctor.out, testing::ContainsRegex("Broker +ok +" + broker.url()));

  broker.kill();
  ASSERT_TRUE(broker_is("down"));
  const std::string replies = get("/workers").dump() + get("/status").dump() + get("/settings").dump();
  EXPECT_THAT(replies + refused.err + mistyped.err + doctor.out + doctor.err + end_server(SIGTERM).err,
              Not(HasSubstr("s3cret")));
}

TEST_F(Workers, NeedABroker) {
  for (const test::Words& words : {test::Words{"worker"}, test::Words{"analyze", "--jobs", "0"}}) {
    const test::Outcome outcome = run(words);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--nats"));
  }
  EXPECT_FALSE(std::filesystem::exists(data()));
}

}  // namespace
}  // namespace takeback::cli
