#include "support/http_client.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <utility>

#include <curl/curl.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "base/strings.hpp"

namespace takeback::test {
namespace {

std::size_t append_to_body(char* bytes, std::size_t /*one*/, std::size_t size, void* body) {
  static_cast<std::string*>(body)->append(bytes, size);
  return size;
}

http::Fields headers_of(CURL* curl) {
  http::Fields headers;
  for (curl_header* header = nullptr; (header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr;) {
    if (const auto [known, is_new] = headers.emplace(base::to_lower(header->name), header->value); !is_new) {
      known->second.append("\n").append(header->value);
    }
  }
  return headers;
}

}  // namespace

Reply fetch(int port, const Call& call) {
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(nullptr, curl_slist_free_all);
  for (const std::string& header : call.headers) {
    headers.reset(curl_slist_append(headers.release(), header.c_str()));
  }
  Reply reply;
  CURL* const curl = handle.get();
  curl_easy_setopt(curl, CURLOPT_URL, ("http://127.0.0.1:" + std::to_string(port) + call.target).c_str());
  curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, 120L);
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, call.method.c_str());
  curl_easy_setopt(curl, CURLOPT_NOBODY, call.method == "HEAD" ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_to_body);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
  if (!call.body.empty()) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(call.body.size()));
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, call.body.data());
  }
  if (const CURLcode result = curl_easy_perform(curl); result != CURLE_OK) {
    throw std::runtime_error(call.method + " " + call.target + ": " + curl_easy_strerror(result));
  }
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  reply.status = static_cast<int>(status);
  reply.headers = headers_of(curl);
  return reply;
}

RawClient::RawClient(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{.tv_sec = 120};
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(static_cast<in_port_t>(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  if (connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect");
  }
}

bool RawClient::send(std::string_view bytes) {
  return std::cmp_equal(::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL), bytes.size());
}

std::string RawClient::read_through(std::string_view marker) {
  while (unread_.find(marker) == std::string::npos) {
    std::array<char, 4096> buffer{};
    const ssize_t size = recv(socket_.get(), buffer.data(), buffer.size(), 0);
    if (size < 0 && errno == EAGAIN) {
      throw std::runtime_error("the server fell silent after: " + unread_);
    }
    if (size <= 0) {
      return std::exchange(unread_, "");
    }
    unread_.append(buffer.data(), static_cast<std::size_t>(size));
  }
  std::string text = unread_.substr(0, unread_.find(marker) + marker.size());
  unread_.erase(0, text.size());
  return text;
}

}  // namespace takeback::test
