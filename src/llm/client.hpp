#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "llm/dialect.hpp"
#include "llm/failure.hpp"
#include "llm/prompt.hpp"
#include "net/http_session.hpp"

namespace takeback::llm {

struct Endpoint {
  std::string url;      ///< Up to and including "/v1".
  std::string model{};  ///< May be empty if the server has only one.
  std::string key{};
  std::chrono::milliseconds time_limit = std::chrono::seconds(60);
};

/// One errand to an OpenAI-compatible server. The time limit runs from its making, over all its calls and their
/// retries. Each call throws a Failure, or at a stop a plain base::Error. No redirect is followed, so the key goes to
/// the named server alone.
class Client {
public:
  Client(Endpoint endpoint, const std::stop_token& stop);

  std::vector<std::string> models();
  /// The one named, or else the server's only one.
  const std::string& model();
  /// The whole answer, without any thinking. It is never empty.
  std::string complete(const Prompt& prompt);

private:
  struct Reply {
    int status = 0;
    std::string body;
  };

  Reply send_patiently(const std::string& path, const std::optional<std::string>& body);
  Reply send(const std::string& path, const std::optional<std::string>& body);
  [[nodiscard]] bool shows_key(const std::string& text) const;
  [[nodiscard]] Failure failure(Trouble trouble, int status = 0) const;

  Endpoint endpoint_;
  std::stop_token stop_;
  std::chrono::steady_clock::time_point deadline_;
  net::HttpSession session_;
  Dialect dialect_;
};

}  // namespace takeback::llm
