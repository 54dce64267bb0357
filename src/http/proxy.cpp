#include "http/proxy.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <arpa/inet.h>

#include "app/access/base_path.hpp"
#include "base/strings.hpp"

namespace takeback::http {
namespace {

constexpr auto proxy_headers =
    std::to_array<std::string_view>({"forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-prefix",
                                     "x-forwarded-proto", "x-real-ip"});
constexpr std::size_t ipv6_network_bytes = 8;
constexpr std::string_view mapped_ipv4 = "::ffff:";

/// Whether the page that made the request has the address of another machine. A link on it is no such request.
bool is_from_remote_page(const Request& request, std::string_view header) {
  const std::string_view url = request.header(header);
  const std::size_t scheme_end = url.find("://");
  if (scheme_end == std::string_view::npos || opens_page(request)) {
    return false;
  }
  const std::string_view rest = url.substr(scheme_end + 3);
  return !is_local_name(host_name(rest.substr(0, rest.find('/'))));
}

}  // namespace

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

bool is_local_name(const std::string& name) {
  const bool is_loopback = name.starts_with("127.") || name.starts_with("::ffff:127.") || name == "::1";
  return name.empty() || name == "localhost" || name.ends_with(".localhost") || (is_loopback && is_ip_address(name));
}

bool opens_page(const Request& request) {
  // A navigation that passes through the app's service worker loses its destination, but keeps its mode.
  const std::string_view destination = request.header("sec-fetch-dest");
  return destination == "document" || (destination == "empty" && request.header("sec-fetch-mode") == "navigate");
}

bool is_relayed(const Request& request) {
  // Unless told otherwise, nginx adds no header and sends our own address as the host. But HTTP/1.0 closes the
  // connection anyway, so hardly any other client asks for that.
  const bool is_bare_nginx = request.is_http_1_0 && base::equal_ignoring_case(request.header("connection"), "close");
  return is_bare_nginx || !is_local_name(request.peer) || !is_local_name(host_name(request.header("host"))) ||
         is_from_remote_page(request, "origin") || is_from_remote_page(request, "referer") ||
         std::ranges::any_of(proxy_headers, [&](std::string_view name) { return request.headers.contains(name); });
}

bool is_over_https(const Request& request) {
  return request.header("x-forwarded-proto").starts_with("https") || request.header("origin").starts_with("https://");
}

std::string client_address(const Request& request) {
  // The last is the one that our proxy saw. Those before it are the client's own word.
  const std::string_view chain = request.header("x-forwarded-for");
  const std::string last(base::trim(chain.substr(chain.rfind(',') + 1)));
  std::string address = is_local_name(request.peer) && is_ip_address(last) ? last : request.peer;
  in6_addr network{};
  if (address.starts_with(mapped_ipv4) || inet_pton(AF_INET6, address.c_str(), &network) != 1) {
    return address;
  }
  std::ranges::fill(std::span(network.s6_addr).subspan(ipv6_network_bytes), 0);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, &network, text.data(), text.size());
}

void find_base_path(Request& request, std::string_view setting) {
  const std::string_view told = request.header("x-forwarded-prefix");
  if (!setting.empty() && (request.path + '/').starts_with(std::string(setting) + '/')) {
    request.path = request.path.size() == setting.size() ? "/" : request.path.substr(setting.size());
    request.base_path = setting;
  } else if (!told.empty()) {
    request.base_path = app::parse_base_path(told);
  } else if (is_relayed(request)) {
    request.base_path = setting.empty() ? std::nullopt : std::optional<std::string>(setting);
  }
}

}  // namespace takeback::http
