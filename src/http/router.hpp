#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "http/request.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// Runs on the connection's own thread, so it may block. A base::Error that it throws is answered as a problem.
using Handler = std::function<Response(const Request&)>;

enum class BodyKind : std::uint8_t {
  small,         ///< Kept in memory.
  upload,        ///< Kept in a file.
  large_upload,  ///< Likewise, with room for all of Lichess's puzzles.
};

enum class Audience : std::uint8_t { logged_in, anyone };

struct Route {
  std::string method;
  std::string pattern;  ///< Such as "/api/v1/games/{id}".
  Handler handler;
  BodyKind body = BodyKind::small;
  Audience audience = Audience::logged_in;
};

class Router {
public:
  void add(Route route) { routes_.push_back(std::move(route)); }
  /// Answers each GET outside /api/ whose path no route has, for anyone.
  void set_fallback(Handler handler) { fallback_ = {.handler = std::move(handler), .audience = Audience::anyone}; }

  /// The request's route, whose path parameters it then has, or else the refusal. A HEAD takes the route of GET.
  [[nodiscard]] tl::expected<const Route*, Response> find(Request& request) const;

  [[nodiscard]] std::span<const Route> routes() const { return routes_; }

private:
  std::vector<Route> routes_;
  Route fallback_;
};

/// The answer for a path that leads nowhere.
Response no_such_path(const Request& request);

}  // namespace takeback::http
