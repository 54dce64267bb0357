#include "http/guard.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include <arpa/inet.h>

#include "base/strings.hpp"
#include "http/problem.hpp"

namespace takeback::http {
namespace {

/// The name in a Host header, without the port, the brackets of IPv6 or a final dot.
std::string host_name(std::string_view host) {
  host = host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
  if (host.ends_with('.')) {
    host.remove_suffix(1);
  }
  return base::to_lower(host);
}

bool is_ip_address(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 || inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

bool is_own_name(const std::string& name, std::span<const std::string> hosts) {
  // Browsers always send a Host, so a request without one is no web site's.
  return name.empty() || name == "localhost" || name.ends_with(".localhost") || is_ip_address(name) ||
         std::ranges::any_of(hosts, [&](const std::string& host) { return base::equal_ignoring_case(host, name); });
}

bool is_from_another_site(const Request& request) {
  if (const std::string_view site = request.header("sec-fetch-site"); !site.empty()) {
    const bool follows_link = request.method == "GET" && request.header("sec-fetch-dest") == "document";
    return site != "same-origin" && site != "none" && !follows_link;
  }
  // Browsers send that header only to loopback and over HTTPS.
  const std::string_view origin = request.header("origin");
  return !origin.empty() && !origin.ends_with("://" + std::string(request.header("host")));
}

}  // namespace

std::optional<Response> Guard::refusal(const Request& request) const {
  const std::string name = host_name(request.header("host"));
  if (checks_host && !is_own_name(name, hosts)) {
    return problem(request, Status::forbidden, {"http.foreign_host", {{"host", name}}});
  }
  if (is_from_another_site(request)) {
    return problem(request, Status::forbidden, {"http.cross_site"});
  }
  return std::nullopt;
}

}  // namespace takeback::http
