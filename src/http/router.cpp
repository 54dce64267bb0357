#include "http/router.hpp"

#include <optional>
#include <string_view>

#include "base/strings.hpp"
#include "http/problem.hpp"

namespace takeback::http {
namespace {

/// The parameters, if the path fits the pattern.
std::optional<Fields> match(std::string_view pattern, std::span<const std::string_view> segments) {
  const std::vector<std::string_view> expected = base::split(pattern, '/');
  if (expected.size() != segments.size()) {
    return std::nullopt;
  }
  Fields parameters;
  for (std::size_t index = 0; index < segments.size(); ++index) {
    const std::string_view part = expected[index];
    if (part.starts_with('{') && !segments[index].empty()) {
      parameters.emplace(part.substr(1, part.size() - 2), segments[index]);
    } else if (part != segments[index]) {
      return std::nullopt;
    }
  }
  return parameters;
}

Response wrong_method(const Request& request, const std::string& allowed) {
  Response response = problem(request, Status::method_not_allowed,
                              {"http.wrong_method", {{"method", request.method}, {"allowed", allowed}}});
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace

tl::expected<const Route*, Response> Router::find(Request& request) const {
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  const std::vector<std::string_view> segments = base::split(request.path, '/');
  std::string allowed;
  for (const Route& route : routes_) {
    std::optional<Fields> parameters = match(route.pattern, segments);
    if (!parameters) {
      continue;
    }
    if (route.method == method) {
      request.path_parameters = std::move(*parameters);
      return &route;
    }
    allowed += (allowed.empty() ? "" : ", ") + (route.method == "GET" ? "GET, HEAD" : route.method);
  }
  if (!allowed.empty()) {
    return tl::unexpected(wrong_method(request, allowed));
  }
  if (method == "GET" && fallback_.handler && !request.path.starts_with("/api/")) {
    return &fallback_;
  }
  return tl::unexpected(no_such_path(request));
}

Response no_such_path(const Request& request) {
  return problem(request, Status::not_found, {"http.no_such_path", {{"path", request.path}}});
}

}  // namespace takeback::http
