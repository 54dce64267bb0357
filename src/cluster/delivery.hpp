#pragma once

#include <cstdint>
#include <string>

namespace takeback::cluster {

/// A message as the broker handed it over.
struct Delivery {
  std::string subject;
  std::string body;
  /// Where the answer goes. It is a subject, so it outlives the connection, and a restart of the broker.
  std::string receipt;
};

enum class Acknowledgement : std::uint8_t {
  done,
  in_progress,  ///< Starts the wait for a redelivery anew.
  hand_back,    ///< For redelivery at once.
};

}  // namespace takeback::cluster
