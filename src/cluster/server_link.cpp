#include "cluster/server_link.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "cluster/subjects.hpp"

namespace takeback::cluster {
namespace {

std::optional<std::uint64_t> sequence_in(const Delivery& advisory) {
  const auto fields = nlohmann::json::parse(advisory.body, nullptr, false);
  const auto sequence = fields.find("stream_seq");
  return sequence != fields.end() && sequence->is_number_unsigned() ? std::optional(sequence->get<std::uint64_t>())
                                                                    : std::nullopt;
}

}  // namespace

struct ServerLink::Parts {
  Parts(const Broker& broker, Terms own_terms, std::chrono::seconds timeout, const std::stop_token& stop)
      : terms(std::move(own_terms)),
        worker_timeout(timeout),
        connection(broker, "takeback library " + terms.library, stop),
        reports(connection.listen(report_subject)),
        given_up(connection.listen(given_up_subject(terms.kit))) {}

  Terms terms;
  std::chrono::seconds worker_timeout;
  Connection connection;
  Subscription reports;
  Subscription given_up;
  Subscription results;
};

ServerLink::ServerLink(const Broker& broker, Terms terms, std::chrono::seconds worker_timeout,
                       const std::stop_token& stop)
    : parts_(std::make_unique<Parts>(broker, std::move(terms), worker_timeout, stop)) {}

ServerLink::~ServerLink() = default;

std::vector<JobId> ServerLink::survey() {
  Connection& connection = parts_->connection;
  const auto& [library, kit] = parts_->terms;
  const Consumer results = result_consumer(library);
  connection.create(job_queue);
  connection.create(result_queue);
  connection.create(results, {.after = parts_->worker_timeout});
  connection.create(job_consumer(kit), {.after = parts_->worker_timeout, .most_deliveries = most_deliveries});
  if (!parts_->results) {
    parts_->results = connection.join(results);
  }

  std::vector<JobId> jobs;
  for (const std::string& subject : connection.subjects_in(job_queue, jobs_of(library))) {
    if (auto job = JobId::parse(subject); job && subject == job_subject(kit, *job)) {
      jobs.push_back(std::move(*job));
    } else {
      connection.remove(job_queue, subject);
    }
  }
  // A worker sends its result before it lets go of the job, so in this order none can slip through.
  for (const std::string& subject : connection.subjects_in(result_queue, results.filter)) {
    if (auto job = JobId::parse(subject)) {
      jobs.push_back(std::move(*job));
    }
  }
  return jobs;
}

bool ServerLink::offer(const JobId& job, const game::Game& game) {
  return parts_->connection.enqueue(job_subject(parts_->terms.kit, job), encode_job(game));
}

void ServerLink::withdraw(const JobId& job) {
  parts_->connection.remove(job_queue, job_subject(parts_->terms.kit, job));
  parts_->connection.send(recall_subject, job.text());
}

std::optional<Delivery> ServerLink::next_result(std::chrono::milliseconds wait) {
  return parts_->connection.pull(parts_->results, wait);
}

void ServerLink::settle(const Delivery& result) {
  parts_->connection.acknowledge(result.receipt, Acknowledgement::done);
}

std::vector<Report> ServerLink::reports() {
  std::vector<Report> found;
  while (const auto message = parts_->connection.next(parts_->reports)) {
    auto report = decode_report(message->body);
    if (report && message->receipt == terms_subject(report->worker.id)) {
      parts_->connection.send(message->receipt, encode(parts_->terms));
      found.push_back(std::move(*report));
    }
  }
  return found;
}

std::vector<JobId> ServerLink::given_up() {
  std::vector<JobId> jobs;
  while (const auto advisory = parts_->connection.next(parts_->given_up)) {
    const auto sequence = sequence_in(*advisory);
    const auto subject = sequence ? parts_->connection.subject_at(job_queue, *sequence) : std::nullopt;
    if (auto job = JobId::parse(subject.value_or("")); job && job->library == parts_->terms.library) {
      jobs.push_back(std::move(*job));
    }
  }
  return jobs;
}

}  // namespace takeback::cluster
