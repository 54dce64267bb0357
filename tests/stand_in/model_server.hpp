#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "stand_in/loopback_server.hpp"

namespace takeback::stand_in {

/// The text as llama.cpp streams it: a role, a keep-alive, small pieces, the reason, and the usage without a choice.
Reply says(const std::string& text, const std::string& finish_reason = "stop");

struct Cited {
  std::string text;
  std::vector<std::string> facts;
};
/// An answer in the form that the coach asks for.
Reply says_sentences(const std::vector<Cited>& sentences);

/// An OpenAI-compatible server on loopback that answers from a script. Safe to use from any thread.
class ModelServer {
public:
  /// The replies to the next completions, in order. The last one is repeated.
  void script(std::vector<Reply> replies);
  /// At first it has one, "scripted".
  void set_models(std::vector<std::string> names);

  /// Such as http://127.0.0.1:40123/v1.
  [[nodiscard]] std::string url() const { return server_.url() + "/v1"; }

  /// The requests for completions so far, the oldest first.
  std::vector<Request> requests();
  /// For each of them, the content of all its messages, a line each.
  std::vector<std::string> prompts();

private:
  Reply answer(const Request& request);

  std::mutex mutex_;
  std::deque<Reply> script_{says("Hello.")};
  std::vector<std::string> models_{"scripted"};
  std::vector<Request> requests_;
  LoopbackServer server_{[this](const Request& request) { return answer(request); }};
};

}  // namespace takeback::stand_in
