#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace takeback::app {

/// The path under which a proxy shows the server, such as "/chess", or "" for none. It has only characters that need
/// no escaping in a URL, a cookie or HTML.
std::optional<std::string> parse_base_path(std::string_view text);

}  // namespace takeback::app
