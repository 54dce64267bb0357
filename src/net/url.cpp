#include "net/url.hpp"

#include <memory>

#include <curl/curl.h>

#include "base/strings.hpp"

namespace takeback::net {
namespace {

class Url {
public:
  explicit Url(const std::string& text) { go_to(text); }

  /// `text` may be relative.
  void go_to(const std::string& text) {
    is_valid_ = is_valid_ && curl_url_set(handle_.get(), CURLUPART_URL, text.c_str(), 0) == CURLUE_OK;
  }

  /// Empty if the address lacks it or is invalid.
  [[nodiscard]] std::string part(CURLUPart which, unsigned flags = 0) const {
    char* text = nullptr;
    if (!is_valid_ || curl_url_get(handle_.get(), which, &text, flags) != CURLUE_OK) {
      return {};
    }
    return std::unique_ptr<char, decltype(&curl_free)>(text, &curl_free).get();
  }

  [[nodiscard]] std::string scheme() const { return part(CURLUPART_SCHEME); }
  [[nodiscard]] std::string host() const { return base::to_lower(part(CURLUPART_HOST)); }
  [[nodiscard]] std::string scheme_and_port() const {
    return scheme() + ":" + part(CURLUPART_PORT, CURLU_DEFAULT_PORT);
  }

private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> handle_{curl_url(), &curl_url_cleanup};
  bool is_valid_ = handle_ != nullptr;
};

}  // namespace

std::optional<std::string> as_base_url(const std::string& text) {
  const Url url{std::string(base::trim(text))};
  if ((url.scheme() != "http" && url.scheme() != "https") || text.find_first_of("?#") != std::string::npos) {
    return std::nullopt;
  }
  std::string whole = url.part(CURLUPART_URL);
  whole.erase(whole.find_last_not_of('/') + 1);
  return whole;
}

std::string host_of(const std::string& url) {
  const Url parsed(url);
  const std::string port = parsed.part(CURLUPART_PORT);
  return port.empty() ? parsed.host() : parsed.host() + ":" + port;
}

bool is_loopback(const std::string& url) {
  const std::string host = Url(url).host();
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

std::optional<std::string> redirect_within_site(const std::string& url, const std::string& location) {
  const Url from(url);
  Url to(url);
  to.go_to(location);
  const bool is_upgrade = from.scheme_and_port() == "http:80" && to.scheme_and_port() == "https:443";
  if (to.host() != from.host() || (to.scheme_and_port() != from.scheme_and_port() && !is_upgrade)) {
    return std::nullopt;
  }
  return to.part(CURLUPART_URL);
}

}  // namespace takeback::net
