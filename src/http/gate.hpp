#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/access/access.hpp"
#include "http/request.hpp"
#include "http/response.hpp"

// The login as HTTP has it: cookies for browsers, and bearer tokens for scripts.
namespace takeback::http {

/// Nothing, if the request may use the library.
std::optional<Response> login_refusal(app::Access& access, const Request& request);

/// The secret in the Authorization header, if that is a bearer's. A proxy's own login may use the header too.
std::optional<std::string> bearer_token(const Request& request);

std::string session_secret(const app::Access& access, const Request& request);

app::PasswordTry password_try(const app::Access& access, const Request& request, std::string password);

/// 401, which says how to log in.
Response unauthorized(const Request& request, const base::Message& message);

/// Values of Set-Cookie.
std::vector<std::string> login_cookies(const app::Access& access, const Request& request, const app::LoginKeys& keys);
std::string logout_cookie(const app::Access& access, const Request& request);

}  // namespace takeback::http
