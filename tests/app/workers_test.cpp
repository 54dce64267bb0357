// Real workers, in threads, beside the server's and the command's own engines.
#include "app/analysis_run.hpp"
#include "app/analysis_service.hpp"
#include "app/workers/worker.hpp"
#include "app/workers_fixture.hpp"

namespace takeback::app {
namespace {

using analysis::Profile;

class WithWorkers : public WorkersFixture {
protected:
  std::jthread start_worker() {
    return std::jthread([chosen = on_broker(1, never, "unused")](const std::stop_token& stop) {
      run_worker(chosen, stop, [](const base::Message& /*news*/) {});
    });
  }

  static cluster::Kit kit_of(Application& app) { return cluster::Kit::with_engine(app.engines().identify().name); }
};

TEST_F(WithWorkers, ABrokerThatIsDownCostsOnlyAStatus) {
  broker.kill();
  Application app(on_broker(1));
  add(app, "e4", 2021);
  AnalysisService service(app);
  ASSERT_TRUE(test::eventually([&] { return service.status().done == 1 && service.workers().problem; }));
  EXPECT_EQ(service.workers().problem, (base::Message{"broker.unreachable", {{"url", broker.url()}}}));
  EXPECT_FALSE(service.status().engine_problem);

  broker.start();
  ASSERT_TRUE(test::eventually([&] { return service.workers().state == BrokerState::connected; }));
  EXPECT_FALSE(service.workers().problem);
}

TEST_F(WithWorkers, WithNoJobsOnlyAGameThatSomeoneOpensIsAnalysedHere) {
  Application app(on_broker(0));
  const auto bulk = add(app, "d4", 2020);
  const auto opened = add(app, "e4", 2021);
  AnalysisService service(app);
  ASSERT_TRUE(test::eventually([&] { return service.workers().games_out == 2; }));
  EXPECT_EQ(service.status().state, AnalysisState::blocked);

  PuppetWorker worker(broker, kit_of(app));
  const cluster::TakenJob job = worker.take();
  ASSERT_EQ(job.id.game, opened);
  service.game_opened(opened);
  EXPECT_TRUE(worker.is_told_to_drop(job));
  ASSERT_TRUE(test::eventually([&] { return service.status().done == 1; }));
  EXPECT_TRUE(stored(app, opened, Profile::standard));
  EXPECT_FALSE(stored(app, bulk, Profile::quick));
}

TEST_F(WithWorkers, ALongGameKeepsItsWorker) {
  constexpr int timeout = 4;
  Application app(on_broker(0, timeout));
  add(app, "a4", 2021);
  shut_gate();
  const std::jthread worker = start_worker();
  const AnalysisService service(app);
  ASSERT_TRUE(reaches_gate());

  PuppetWorker rival(broker, kit_of(app));
  const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(timeout + 2);
  while (std::chrono::steady_clock::now() < until) {
    ASSERT_FALSE(rival.try_take());
  }
  open_gate();
}

TEST_F(WithWorkers, AWorkerDropsARecalledGameAndTakesTheNext) {
  Application app(on_broker(0));
  const auto endless = add(app, "a4", 2021);
  const auto next = add(app, "e4", 2020);
  shut_gate();
  const std::jthread worker = start_worker();
  const auto listing = [&](const store::Reader& /*reader*/, int /*most*/) {
    return std::vector<BulkJob>{{endless, Profile::quick}, {next, Profile::quick}};
  };
  Dispatcher dispatcher(app, {.listing = listing});
  Steering steering{.engine = kit_of(app).engine, .has_local_engines = false};
  dispatcher.steer(steering);
  ASSERT_TRUE(reaches_gate());

  steering.reserved = {endless};
  dispatcher.steer(steering);
  EXPECT_TRUE(test::eventually([&] { return stored(app, next, Profile::quick).has_value(); }));
  open_gate();
}

TEST_F(WithWorkers, ARunReportsTheGameThatKillsEveryEngineAndGetsTheRest) {
  // Dying at once, this engine spares the test fifteen starts of Stockfish.
  engine().rewrite(test::ScriptedEngine::answering(R"(case $position in
*h2h4*) exit ;;
*e2e4*) echo 'info depth 30 score cp 0 nodes 1 pv e7e5'; echo bestmove e7e5 ;;
*) echo 'info depth 30 score cp 0 nodes 1 pv e2e4'; echo bestmove e2e4 ;;
esac)"));
  Application app(on_broker(0));
  const auto deadly = add(app, "h4", 2021);
  add(app, "e4", 2020);
  const std::jthread worker = start_worker();
  const AnalysisReport report = analyze_library(app, {.profile = Profile::quick});
  EXPECT_EQ(report.games, 1);
  EXPECT_EQ(report.remote_games, 1);
  ASSERT_EQ(report.failed.size(), 1U);
  EXPECT_EQ(report.failed[0].id, deadly);
  EXPECT_EQ(report.failed[0].reason.key, "workers.given_up");
}

TEST_F(WithWorkers, ARunSharesItsGamesAndDoesWhatTheWorkersLeave) {
  Application app(on_broker(1));
  add(app, "a4", 2022);
  const auto finished = add(app, "e4", 2021);
  const auto spoiled = add(app, "d4", 2020);
  shut_gate();
  PuppetWorker worker(broker, kit_of(app));
  AnalysisReport report;
  std::jthread run([&] { report = analyze_library(app, {.profile = Profile::quick}); });
  EXPECT_TRUE(reaches_gate());

  worker.finish(worker.take());
  const cluster::TakenJob second = worker.take();
  worker.link.deliver(second, "{}");
  EXPECT_TRUE(worker.is_told_to_drop(second));
  open_gate();
  run.join();
  EXPECT_EQ(report.games, 3);
  EXPECT_EQ(report.remote_games, 1);
  EXPECT_EQ(stored(app, finished, Profile::quick)->facts.nodes, 1'000U);
  EXPECT_GT(stored(app, spoiled, Profile::quick)->facts.nodes, 1'000U);
}

}  // namespace
}  // namespace takeback::app
