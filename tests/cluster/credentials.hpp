#pragma once

#include <string>

namespace takeback::test {

/// A new NATS operator with one account and one user, as the tool nsc would make them.
struct Credentials {
  static Credentials generate();

  std::string server_config;
  std::string user_file;  ///< The text of a .creds file.
};

}  // namespace takeback::test
