#pragma once

#include <optional>
#include <string>

namespace takeback::net {

/// An http or https address without query, fragment or closing slash, for paths to be added to. Nothing for others.
std::optional<std::string> as_base_url(const std::string& text);

/// The host, and the port if one is named. It leaves out any password, so it is fit for messages.
std::string host_of(const std::string& url);

bool is_loopback(const std::string& url);

/// Where `location` leads from `url`, if that is the same server, or the same host by https instead of http.
std::optional<std::string> redirect_within_site(const std::string& url, const std::string& location);

}  // namespace takeback::net
