#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace takeback::cluster {

/// Rises when a message changes so that an older program would misread it. Reports and their answers only gain fields,
/// so that any two versions can name each other.
inline constexpr int protocol_version = 1;

/// All that decides which facts a game gets. A server and a worker with the same kit get the same facts.
struct Kit {
  /// This program's, with that engine.
  static Kit with_engine(std::string name);

  /// Short, and fit for a subject.
  [[nodiscard]] std::string token() const;

  bool operator==(const Kit&) const = default;

  int protocol = protocol_version;
  std::string engine;
  std::map<std::string, int> profiles;  ///< Their versions, by name.
};

/// Why that worker may not work for that server, in words for either side. None if it may.
std::optional<base::Message> refusal(std::string_view worker_name, const Kit& worker, const Kit& server);

}  // namespace takeback::cluster
