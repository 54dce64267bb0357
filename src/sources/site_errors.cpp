#include "sources/site_errors.hpp"

#include <chrono>

#include "net/url.hpp"
#include "sources/backoff.hpp"

namespace takeback::sources {

base::Error unknown_user(game::Site site, std::string_view name) {
  return {base::ErrorKind::not_found, {"sync.unknown_user", {{"site", brand_name(site)}, {"name", name}}}};
}

base::Error closed_account(game::Site site, std::string_view name) {
  return {base::ErrorKind::invalid_input, {"sync.closed_account", {{"site", brand_name(site)}, {"name", name}}}};
}

base::Error games_withheld(game::Site site, std::string_view name) {
  return {base::ErrorKind::unavailable, {"sync.games_withheld", {{"site", brand_name(site)}, {"name", name}}}};
}

base::Error given_up(const Access& access, const net::Setback& setback) {
  const base::Param site("site", brand_name(access.site));
  const base::Param host("host", net::host_of(access.base_url));
  const base::Param detail("detail", setback.what());
  const auto message = [&]() -> base::Message {
    switch (setback.cause()) {
      case net::Cause::unreachable: return {"sync.offline", {site, host, detail}};
      case net::Cause::untrusted: return {"sync.untrusted", {site, host}};
      case net::Cause::silent: return {"sync.silent", {site}};
      case net::Cause::cut: return {"sync.cut", {site}};
      case net::Cause::garbled: return {"sync.garbled", {site, host}};
      case net::Cause::oversized: return {"sync.oversized", {site, host}};
      case net::Cause::server_error: return {"sync.server_error", {site, detail}};
      case net::Cause::rate_limited: break;
    }
    const auto pause = std::chrono::ceil<std::chrono::minutes>(least_pause(access.site, setback));
    return {"sync.rate_limited", {site, {"minutes", pause.count()}}};
  };
  return {base::ErrorKind::unavailable, message()};
}

bool tells_of_stop(const base::Message& problem) { return problem.key == "sync.stopped"; }

bool tells_of_closed_account(const base::Message& problem) { return problem.key == "sync.closed_account"; }

bool may_concern_one_reply(const base::Message& problem) {
  return problem.key == "sync.server_error" || problem.key == "sync.garbled" || problem.key == "sync.oversized";
}

}  // namespace takeback::sources
