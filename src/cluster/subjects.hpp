#pragma once

#include <chrono>
#include <string>

#include "cluster/connection.hpp"
#include "cluster/job.hpp"
#include "cluster/kit.hpp"

// Where things are on the broker. docs/workers.md lists them for operators.
namespace takeback::cluster {

inline constexpr WorkQueue job_queue{"TAKEBACK_JOBS", "takeback.jobs.>", std::chrono::days(1)};
inline constexpr WorkQueue result_queue{"TAKEBACK_RESULTS", "takeback.results.>", std::chrono::days(7)};

inline constexpr const char* report_subject = "takeback.reports";
inline constexpr const char* recall_subject = "takeback.recalls";

inline std::string terms_subject(const std::string& worker_id) { return "takeback.terms." + worker_id; }

inline std::string job_subject(const Kit& kit, const JobId& job) {
  return "takeback.jobs." + kit.token() + '.' + job.text();
}

/// Under any kit, since a server's may have changed.
inline std::string jobs_of(const std::string& library) { return "takeback.jobs.*." + library + ".>"; }

/// All workers of one kit share it, so a worker with another never sees these jobs.
inline Consumer job_consumer(const Kit& kit) {
  return {.queue = job_queue, .name = "kit-" + kit.token(), .filter = "takeback.jobs." + kit.token() + ".>"};
}

inline std::string given_up_subject(const Kit& kit) {
  return std::string("$JS.EVENT.ADVISORY.CONSUMER.MAX_DELIVERIES.") + job_queue.name + '.' + job_consumer(kit).name;
}

inline std::string result_subject(const JobId& job) { return "takeback.results." + job.text(); }

inline Consumer result_consumer(const std::string& library) {
  return {.queue = result_queue, .name = "library-" + library, .filter = "takeback.results." + library + ".>"};
}

}  // namespace takeback::cluster
