#include "cluster/worker_link.hpp"

#include <utility>

#include "cluster/subjects.hpp"

namespace takeback::cluster {

struct WorkerLink::Parts {
  Parts(const Broker& broker, const WorkerIdentity& worker, const std::stop_token& stop)
      : consumer(job_consumer(worker.kit)),
        connection(broker, "takeback worker " + worker.name, stop),
        terms(connection.listen(terms_subject(worker.id))),
        recalls(connection.listen(recall_subject)) {}

  Consumer consumer;
  Connection connection;
  Subscription terms;
  Subscription recalls;
  Subscription jobs;
};

WorkerLink::WorkerLink(const Broker& broker, const WorkerIdentity& worker, const std::stop_token& stop)
    : parts_(std::make_unique<Parts>(broker, worker, stop)) {
  parts_->connection.require_jetstream();
}

WorkerLink::~WorkerLink() = default;

void WorkerLink::send(const Report& report) {
  parts_->connection.ask(report_subject, encode(report), terms_subject(report.worker.id));
}

std::vector<Terms> WorkerLink::terms() {
  std::vector<Terms> found;
  while (const auto message = parts_->connection.next(parts_->terms)) {
    if (auto terms = decode_terms(message->body)) {
      found.push_back(std::move(*terms));
    }
  }
  return found;
}

std::vector<JobId> WorkerLink::recalls() {
  std::vector<JobId> jobs;
  while (const auto message = parts_->connection.next(parts_->recalls)) {
    if (auto job = JobId::parse(message->body)) {
      jobs.push_back(std::move(*job));
    }
  }
  return jobs;
}

bool WorkerLink::join_queue() {
  if (!has_joined()) {
    parts_->jobs = parts_->connection.join(parts_->consumer);
  }
  return has_joined();
}

bool WorkerLink::has_joined() const { return parts_->jobs != nullptr; }

void WorkerLink::leave_queue() { parts_->jobs.reset(); }

std::optional<TakenJob> WorkerLink::take(std::chrono::milliseconds wait) {
  auto message = parts_->connection.pull(parts_->jobs, wait);
  if (!message) {
    return std::nullopt;
  }
  auto id = JobId::parse(message->subject);
  auto game = id ? decode_job(*id, message->body) : std::nullopt;
  if (!game) {
    parts_->connection.acknowledge(message->receipt, Acknowledgement::done);
    return std::nullopt;
  }
  return TakenJob{.id = std::move(*id), .game = std::move(*game), .receipt = std::move(message->receipt)};
}

void WorkerLink::acknowledge(const TakenJob& job, Acknowledgement answer) {
  parts_->connection.acknowledge(job.receipt, answer);
}

bool WorkerLink::deliver(const TakenJob& job, std::string_view result) {
  const bool is_sent = parts_->connection.enqueue(result_subject(job.id), result);
  acknowledge(job, is_sent ? Acknowledgement::done : Acknowledgement::hand_back);
  return is_sent;
}

void WorkerLink::flush() { parts_->connection.flush(); }

void probe(const Broker& broker) { Connection(broker, "takeback doctor", {}).require_jetstream(); }

}  // namespace takeback::cluster
