#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluster/job.hpp"
#include "cluster/kit.hpp"

namespace takeback::cluster {

struct WorkerIdentity {
  bool operator==(const WorkerIdentity&) const = default;

  std::string id;  ///< Of one run of the program: two workers may share a name.
  std::string name;
  Kit kit;
};

/// What a worker tells all servers every second.
struct Report {
  static constexpr int most_cores = 1'024;

  bool operator==(const Report&) const = default;

  WorkerIdentity worker;
  int cores = 0;  ///< 0 in its last report.
  std::vector<JobId> in_hand{};
  bool is_failing = false;  ///< Its engine failed on the last game.
};

/// A server's answer to each report.
struct Terms {
  bool operator==(const Terms&) const = default;

  std::string library;
  Kit kit;
};

/// JSON. Decoding gives nothing for other text, and shortens overlong names.
std::string encode(const Report& report);
std::optional<Report> decode_report(std::string_view text);
std::string encode(const Terms& terms);
std::optional<Terms> decode_terms(std::string_view text);

/// 16 random hexadecimal digits.
std::string random_token();

}  // namespace takeback::cluster
