#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "http/api_server.hpp"

namespace takeback::test {

/// Another server on the same services, with its site changed.
class SecondDoor {
public:
  SecondDoor(ApiServer& api, const std::function<void(http::Site&)>& change) {
    http::Listener listener = http::Listener::open("127.0.0.1", 0);
    port_ = listener.port;
    http::Site site = http::make_site(api.services(), listener, [](std::string_view fault) { ADD_FAILURE() << fault; });
    change(site);
    server_.emplace(std::move(listener), std::move(site));
  }

  [[nodiscard]] int port() const { return port_; }

private:
  int port_ = 0;
  std::optional<http::Server> server_;
};

/// The Cookie header that a browser would send after this reply.
inline std::string cookies_from(const Reply& reply) {
  std::string header = "Cookie: other=1";
  for (const std::string_view cookie : base::split(reply.headers.at("set-cookie"), '\n')) {
    header.append("; ").append(cookie.substr(0, cookie.find(';')));
  }
  return header;
}

}  // namespace takeback::test
