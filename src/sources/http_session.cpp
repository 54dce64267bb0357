#include "sources/http_session.hpp"

#include <algorithm>
#include <new>
#include <string_view>
#include <utility>

#include <curl/curl.h>

#include "base/strings.hpp"
#include "sources/setback.hpp"
#include "sources/timer.hpp"
#include "sources/url.hpp"

namespace takeback::sources {
namespace {

using Steady = std::chrono::steady_clock;

template <class Handle>
Handle* allocated(Handle* handle) {
  if (handle == nullptr) {
    throw std::bad_alloc();
  }
  return handle;
}

CURLM* new_multi_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  return allocated(started == CURLE_OK ? curl_multi_init() : nullptr);
}

Cause cause_of(CURLcode code) {
  switch (code) {
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_SSL_CONNECT_ERROR: return Cause::unreachable;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE: return Cause::untrusted;
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_BAD_CONTENT_ENCODING: return Cause::garbled;
    default: return Cause::cut;
  }
}

}  // namespace

class HttpSession::Transfer {
public:
  Transfer(std::chrono::milliseconds idle_timeout, std::stop_token stop)
      : idle_timeout_(idle_timeout), stop_(std::move(stop)) {}

  void start(const HttpRequest& request) {
    reply_ = {.cap = request.max_unread_bytes, .last_heard = Steady::now()};
    curl_easy_reset(easy_.get());
    headers_.reset();
    for (const std::string& header : request.headers) {
      headers_.reset(allocated(curl_slist_append(headers_.release(), header.c_str())));
    }
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_ACCEPT_ENCODING, "gzip");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L);  // A stop must not wait for a name lookup that hangs.
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_HEADERFUNCTION, &on_header);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, &on_body);
    set(CURLOPT_WRITEDATA, this);
    if (is_loopback(request.url)) {
      set(CURLOPT_NOPROXY, "*");
    }
    if (request.body) {
      set(CURLOPT_COPYPOSTFIELDS, request.body->c_str());
    }
    curl_multi_add_handle(multi_.get(), easy_.get());
    running_ = true;
  }

  bool finish() noexcept {
    curl_multi_remove_handle(multi_.get(), easy_.get());
    return std::exchange(running_, false);
  }

  int await_status() {
    run_until(Steady::time_point::max(), [this] { return reply_.has_head; });
    if (!reply_.has_head) {
      throw failure().value_or(Setback(Cause::cut));
    }
    return static_cast<int>(info<long>(CURLINFO_RESPONSE_CODE));
  }

  std::optional<std::string> read_some(std::chrono::milliseconds wait) {
    run_until(Steady::now() + wait, [this] { return !reply_.unread.empty(); });
    if (running_ || !reply_.unread.empty()) {
      return std::exchange(reply_.unread, {});
    }
    throw_if_failed();
    return std::nullopt;
  }

  std::string read_rest() {
    run_until(Steady::time_point::max(), [] { return false; });
    throw_if_failed();
    return std::exchange(reply_.unread, {});
  }

  [[nodiscard]] std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(easy_.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

  template <class Value>
  [[nodiscard]] Value info(CURLINFO name) const {
    Value value{};
    curl_easy_getinfo(easy_.get(), name, &value);
    return value;
  }

private:
  struct Reply {
    std::size_t cap = 0;
    Steady::time_point last_heard;
    std::string unread;
    bool has_head = false;
    bool passed_cap = false;
    CURLcode outcome = CURLE_OK;
  };

  static std::size_t on_header(const char* bytes, std::size_t /*one*/, std::size_t size, void* self) noexcept {
    constexpr long first_final_status = 200;
    auto& transfer = *static_cast<Transfer*>(self);
    transfer.reply_.last_heard = Steady::now();
    if (base::trim({bytes, size}).empty() && transfer.info<long>(CURLINFO_RESPONSE_CODE) >= first_final_status) {
      transfer.reply_.has_head = true;
    }
    return size;
  }

  static std::size_t on_body(const char* bytes, std::size_t /*one*/, std::size_t size, void* self) noexcept {
    Reply& reply = static_cast<Transfer*>(self)->reply_;
    reply.last_heard = Steady::now();
    if (reply.unread.size() + size > reply.cap) {
      reply.passed_cap = true;
      return CURL_WRITEFUNC_ERROR;
    }
    reply.unread.append(bytes, size);
    return size;
  }

  void set(CURLoption option, auto value) { curl_easy_setopt(easy_.get(), option, value); }

  void run_until(Steady::time_point deadline, const auto& is_ready) {
    const std::stop_callback wake_on_stop(stop_, [this] { curl_multi_wakeup(multi_.get()); });
    while (true) {
      throw_if_stopped(stop_);
      advance();
      const auto now = Steady::now();
      if (!running_ || is_ready()) {
        return;
      }
      const auto idle_deadline = reply_.last_heard + idle_timeout_;
      if (now >= idle_deadline) {
        throw Setback(info<long>(CURLINFO_REQUEST_SIZE) > 0 ? Cause::silent : Cause::unreachable,
                      curl_easy_strerror(CURLE_OPERATION_TIMEDOUT));
      }
      if (now >= deadline) {
        return;
      }
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::min(deadline, idle_deadline) - now);
      curl_multi_poll(multi_.get(), nullptr, 0, static_cast<int>(wait.count()), nullptr);
    }
  }

  void advance() {
    int count = 0;
    curl_multi_perform(multi_.get(), &count);
    if (const CURLMsg* const done = curl_multi_info_read(multi_.get(), &count)) {
      reply_.outcome = done->data.result;
      running_ = false;
    }
  }

  [[nodiscard]] std::optional<Setback> failure() const {
    if (reply_.outcome == CURLE_OK) {
      return std::nullopt;
    }
    return Setback(reply_.passed_cap ? Cause::oversized : cause_of(reply_.outcome), curl_easy_strerror(reply_.outcome));
  }

  void throw_if_failed() const {
    if (const auto setback = failure()) {
      throw Setback(*setback);
    }
  }

  std::chrono::milliseconds idle_timeout_;
  std::stop_token stop_;
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{new_multi_handle(), &curl_multi_cleanup};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, &curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{allocated(curl_easy_init()), &curl_easy_cleanup};
  Reply reply_;
  bool running_ = false;
};

HttpSession::HttpSession(std::chrono::milliseconds idle_timeout, std::stop_token stop)
    : transfer_(std::make_unique<Transfer>(idle_timeout, std::move(stop))) {}

HttpSession::~HttpSession() { finish(); }

int HttpSession::send(const HttpRequest& request) {
  finish();
  transfer_->start(request);
  return transfer_->await_status();
}

std::string HttpSession::header(const char* name) const { return transfer_->header(name); }

std::optional<std::chrono::seconds> HttpSession::retry_after() const {
  // libcurl reads both forms, seconds and a date. It gives 0 for none, and less for a date that has passed.
  const auto seconds = transfer_->info<curl_off_t>(CURLINFO_RETRY_AFTER);
  if (seconds == 0 && header("Retry-After") != "0") {
    return std::nullopt;
  }
  return std::clamp<std::chrono::seconds>(std::chrono::seconds(seconds), {}, std::chrono::days(1));
}

std::optional<std::string> HttpSession::read_some(std::chrono::milliseconds wait) { return transfer_->read_some(wait); }

std::string HttpSession::read_rest() { return transfer_->read_rest(); }

bool HttpSession::finish() noexcept { return transfer_->finish(); }

}  // namespace takeback::sources
