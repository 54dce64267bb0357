#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "http/request.hpp"

// What a request tells of the way that it came.
namespace takeback::http {

/// The name in a Host header, in lower case, without the port, the brackets of IPv6 or a final dot.
std::string host_name(std::string_view host);

bool is_ip_address(const std::string& name);
/// A name or an address that always means this machine.
bool is_local_name(const std::string& name);

/// Whether the browser says that it opens the address as a page of its own, and not for a script or in a frame.
bool opens_page(const Request& request);

/// Whether anything shows that it did not begin on this machine, or came through a proxy.
bool is_relayed(const Request& request);

/// Whether the browser speaks HTTPS, to a proxy.
bool is_over_https(const Request& request);

/// The peer, or whom a proxy on this machine speaks for. An IPv6 network of one household counts as one address.
std::string client_address(const Request& request);

/// Sets the request's `base_path`, and takes the setting's value off its path if a proxy has not.
void find_base_path(Request& request, std::string_view setting);

}  // namespace takeback::http
