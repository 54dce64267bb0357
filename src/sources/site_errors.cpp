#include "sources/site_errors.hpp"

#include <chrono>

#include "sources/backoff.hpp"
#include "sources/url.hpp"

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

base::Error given_up(const Access& access, const Setback& setback) {
  const base::Param site("site", brand_name(access.site));
  const base::Param host("host", host_of(access.base_url));
  const base::Param detail("detail", setback.what());
  const auto message = [&]() -> base::Message {
    switch (setback.cause()) {
      case Cause::unreachable: return {"sync.offline", {site, host, detail}};
      case Cause::untrusted: return {"sync.untrusted", {site, host}};
      case Cause::silent: return {"sync.silent", {site}};
      case Cause::cut: return {"sync.cut", {site}};
      case Cause::garbled: return {"sync.garbled", {site, host}};
      case Cause::oversized: return {"sync.oversized", {site, host}};
      case Cause::server_error: return {"sync.server_error", {site, detail}};
      case Cause::rate_limited: break;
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
