#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/ration.hpp"
#include "http/site.hpp"

namespace takeback::http {

/// One request on its way from its head to its answer. Whatever goes wrong on the way becomes the answer.
class Exchange {
public:
  /// Takes the request without its body. The site must outlive the exchange.
  Exchange(const Site& site, Request head);

  /// Whether to answer without waiting for the body. Otherwise even a refused body is read, since a client that is
  /// still sending may see only the broken connection and not the reason.
  [[nodiscard]] bool is_refused_outright() const;

  void receive(std::string_view part);

  /// How long the body may take, going by what has been accepted of it.
  [[nodiscard]] std::chrono::milliseconds time_allowed() const;

  /// A stream in it may be read only while the exchange lives.
  Response answer();
  /// Whether that answer is a feed of events, which the client would follow for ever.
  [[nodiscard]] bool is_endless() const { return is_endless_; }

private:
  void admit();
  [[nodiscard]] std::optional<Response> login_refusal() const;
  std::optional<std::string> next_part(const Stream& stream);
  void attempt(const std::function<void()>& step);
  [[nodiscard]] std::string route_name() const;
  [[nodiscard]] std::uint64_t declared_bytes() const;
  [[nodiscard]] std::uint64_t max_bytes() const;
  void require_room(std::uint64_t bytes) const;

  const Site& site_;
  Request request_;
  engine::Ration ration_;
  const Route* route_ = nullptr;
  std::uint64_t received_ = 0;
  std::optional<Response> response_;
  bool is_endless_ = false;
};

}  // namespace takeback::http
