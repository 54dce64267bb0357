#include "http/exchange.hpp"

#include <exception>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "http/compression.hpp"
#include "http/language.hpp"
#include "http/problem.hpp"
#include "http/proxy.hpp"

namespace takeback::http {
namespace {

/// The board's pieces are data: images in its style sheet. Nothing else may come from outside the server's own files.
constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; media-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'";

void add_common_headers(Fields& headers) {
  headers.emplace("Cache-Control", "no-store");
  headers.emplace("Content-Security-Policy", content_security_policy);
  headers.emplace("Cross-Origin-Resource-Policy", "same-origin");
  headers.emplace("Referrer-Policy", "same-origin");
  headers.emplace("X-Content-Type-Options", "nosniff");
}

}  // namespace

Exchange::Exchange(const Site& site, Request head)
    : site_(site),
      request_(std::move(head)),
      ration_(site.limits.engine_time, site.traffic->engine_askers(), site.limits.engine_askers) {
  find_base_path(request_, site_.base_path);
  request_.language = language_for(request_, site_.language);
  attempt([&] { admit(); });
}

void Exchange::admit() {
  response_ = site_.guard.refusal(request_);
  if (response_) {
    return;
  }
  auto route = site_.router.find(request_);
  route_ = route.value_or(nullptr);
  response_ = login_refusal();
  if (response_) {
    return;
  }
  if (!route) {
    response_ = std::move(route.error());
    return;
  }
  require_room(declared_bytes());
  if (route_->body != BodyKind::small) {
    request_.upload.emplace(site_.spool_folder);
  }
}

std::optional<Response> Exchange::login_refusal() const {
  const bool is_open = route_ != nullptr && route_->audience == Audience::anyone;
  return is_open || !site_.login_refusal ? std::nullopt : site_.login_refusal(request_);
}

bool Exchange::is_refused_outright() const {
  const bool client_waits = base::equal_ignoring_case(request_.header("expect"), "100-continue");
  return response_ && (client_waits || declared_bytes() > site_.limits.upload_bytes);
}

void Exchange::receive(std::string_view part) {
  attempt([&] {
    require_room(received_ + part.size());
    received_ += part.size();
    if (request_.upload) {
      request_.upload->append(part);
    } else {
      request_.body += part;
    }
  });
}

std::chrono::milliseconds Exchange::time_allowed() const {
  const std::chrono::milliseconds earned(received_ * std::milli::den / site_.limits.min_bytes_per_second);
  return site_.limits.request_time + earned;
}

Response Exchange::answer() {
  const Traffic::Clock::time_point began = Traffic::Clock::now();
  attempt([&] { ration_.apply_to([&] { response_ = route_->handler(request_); }); });
  request_.upload.reset();
  if (auto* const stream = std::get_if<Stream>(&response_->body)) {
    const auto type = response_->headers.find("Content-Type");
    is_endless_ = request_.method == "GET" && type != response_->headers.end() && type->second == "text/event-stream";
    *stream = [this, parts = std::move(*stream)] { return next_part(parts); };
  }
  add_common_headers(response_->headers);
  compress_if_useful(request_, *response_);
  site_.traffic->count(route_ ? route_->method : "", route_ ? route_->pattern : "", response_->status,
                       Traffic::Clock::now() - began);
  return std::move(*response_);
}

/// A stream that fails can only break off, so the log is the one place that learns why.
std::optional<std::string> Exchange::next_part(const Stream& stream) {
  try {
    std::optional<std::string> part;
    ration_.apply_to([&] { part = stream(); });
    // Or it would outlive a logout.
    return is_endless_ && login_refusal() ? std::nullopt : std::move(part);
  } catch (const base::Error& error) {
    site_.log_fault(fmt::format("{}: {}", route_name(), text::catalogue_for(site_.language).format(error.message())));
    throw;
  } catch (const std::exception& fault) {
    if (!request_.abandoned.stop_requested()) {
      site_.log_fault(fmt::format("{}: {}", route_name(), fault.what()));
    }
    throw;
  }
}

/// Runs the step unless the answer is settled already. A failure settles it.
void Exchange::attempt(const std::function<void()>& step) {
  if (response_) {
    return;
  }
  try {
    step();
  } catch (const base::Error& error) {
    response_ = problem(request_, error);
  } catch (const std::exception& fault) {
    // Work that is called off ends in an exception too.
    if (request_.abandoned.stop_requested()) {
      response_ = problem(request_, Status::service_unavailable, {"http.called_off"});
    } else {
      site_.log_fault(fmt::format("{}: {}", route_name(), fault.what()));
      response_ = problem(request_, Status::internal_server_error, {"http.fault"});
    }
  }
}

std::string Exchange::route_name() const {
  return fmt::format("{} {}", request_.method, route_ ? route_->pattern : "");
}

std::uint64_t Exchange::declared_bytes() const {
  return base::parse_number<std::uint64_t>(request_.header("content-length")).value_or(0);
}

std::uint64_t Exchange::max_bytes() const {
  if (route_->body == BodyKind::large_upload) {
    return site_.limits.large_upload_bytes;
  }
  return route_->body == BodyKind::upload ? site_.limits.upload_bytes : site_.limits.body_bytes;
}

void Exchange::require_room(std::uint64_t bytes) const {
  if (bytes <= max_bytes()) {
    return;
  }
  throw base::Error(base::ErrorKind::too_large,
                    route_->body != BodyKind::small
                        ? base::Message{"http.upload_too_large", {{"megabytes", max_bytes() / game::limits::mebibyte}}}
                        : base::Message{"http.body_too_large", {{"bytes", max_bytes()}}});
}

}  // namespace takeback::http
