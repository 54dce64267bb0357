#include "cluster/broker.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace takeback::cluster {
namespace {

constexpr int default_port = 4222;
constexpr int highest_port = 65'535;

[[noreturn]] void refuse_url() { throw base::Error(base::ErrorKind::usage, {"broker.bad_url"}); }

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool has_it = text.starts_with(prefix);
  text.remove_prefix(has_it ? prefix.size() : 0);
  return has_it;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t index = 0; index < text.size(); ++index) {
    auto byte = static_cast<unsigned char>(text[index]);
    if (byte == '%') {
      const std::string digits(text.substr(index + 1, 2));
      const char* const end = digits.data() + digits.size();
      if (digits.size() != 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) {
        refuse_url();
      }
      index += digits.size();
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

void read_login(std::string_view login, Broker& broker) {
  if (const auto colon = login.find(':'); colon != std::string_view::npos) {
    broker.user = percent_decoded(login.substr(0, colon));
    broker.password = percent_decoded(login.substr(colon + 1));
  } else {
    broker.token = percent_decoded(login);
  }
}

void read_host_and_port(std::string_view text, Broker& broker) {
  const bool is_ipv6 = take_prefix(text, "[");
  broker.host = text.substr(0, text.find(is_ipv6 ? ']' : ':'));
  text.remove_prefix(broker.host.size());
  const auto belongs = [&](char c) {
    return base::is_digit(c) || base::is_lower(base::to_lower(c)) || c == '.' || c == '-' || c == '_' ||
           (is_ipv6 && c == ':');
  };
  if (broker.host.empty() || !std::ranges::all_of(broker.host, belongs) || (is_ipv6 && !take_prefix(text, "]"))) {
    refuse_url();
  }
  broker.port = default_port;
  if (!text.empty()) {
    broker.port = take_prefix(text, ":") ? base::parse_number<int>(text).value_or(0) : 0;
  }
  if (broker.port < 1 || broker.port > highest_port) {
    refuse_url();
  }
}

}  // namespace

Broker Broker::at(std::string_view url) {
  Broker broker;
  broker.needs_tls = take_prefix(url, "tls://");
  if (!broker.needs_tls && !take_prefix(url, "nats://")) {
    refuse_url();
  }
  if (const auto sign = url.rfind('@'); sign != std::string_view::npos) {
    read_login(url.substr(0, sign), broker);
    url.remove_prefix(sign + 1);
  }
  url.remove_suffix(url.ends_with('/') ? 1 : 0);
  read_host_and_port(url, broker);
  return broker;
}

std::string Broker::url() const {
  return fmt::format("{}://{}:{}", needs_tls ? "tls" : "nats",
                     host.find(':') == std::string::npos ? host : '[' + host + ']', port);
}

}  // namespace takeback::cluster
