#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "app/analysis_fixture.hpp"
#include "app/workers/dispatcher.hpp"
#include "cluster/result.hpp"
#include "cluster/worker_link.hpp"
#include "support/broker.hpp"
#include "support/plain_facts.hpp"

namespace takeback::app {

/// A worker with one core and no engine, which does only what the test tells it.
class PuppetWorker {
public:
  PuppetWorker(const test::NatsServer& broker, cluster::Kit kit)
      : identity{.id = cluster::random_token(), .name = "puppet", .kit = std::move(kit)},
        link(cluster::Broker::at(broker.url()), identity, {}) {}

  void report() { link.send({.worker = identity, .cores = 1}); }

  std::optional<cluster::TakenJob> try_take() {
    return link.join_queue() ? link.take(std::chrono::milliseconds(200)) : std::nullopt;
  }

  cluster::TakenJob take() {
    std::optional<cluster::TakenJob> job;
    test::eventually([&] {
      report();
      return (job = try_take()).has_value();
    });
    return job.value();
  }

  [[nodiscard]] cluster::Result result_of(const cluster::TakenJob& job) const {
    return {.worker = identity, .seconds = 1, .facts = test::plain_facts(job.game.history())};
  }
  void deliver(const cluster::TakenJob& job, const cluster::Result& result) {
    link.deliver(job, cluster::encode_result(job.id, job.game.start.variant(), result));
  }
  void finish(const cluster::TakenJob& job) { deliver(job, result_of(job)); }

  bool is_told_to_drop(const cluster::TakenJob& job) {
    return test::eventually([&] { return std::ranges::count(link.recalls(), job.id) > 0; });
  }

  cluster::WorkerIdentity identity;
  cluster::WorkerLink link;
};

/// A running broker, and settings that name it.
class WorkersFixture : public AnalysisFixture {
protected:
  /// No test lasts so long, so nothing happens by a timeout.
  static constexpr int never = 3'600;

  WorkersFixture() { broker.start(); }

  Settings on_broker(int jobs, int worker_timeout = never, std::string_view library = "data") {
    Settings chosen = settings(jobs, library);
    chosen.nats = broker.url();
    chosen.worker_timeout_seconds = worker_timeout;
    return chosen;
  }

  static bool is_claimed(Application& app, library::GameId game) {
    return !AnalysisClaim::try_take(app.database(), game);
  }

  test::NatsServer broker;
};

}  // namespace takeback::app
