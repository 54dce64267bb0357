#include "mail/smtp.hpp"

#include <array>
#include <optional>

#include "mail/dialogue.hpp"
#include "mail/mime_body.hpp"
#include "net/curl.hpp"
#include "net/url.hpp"

namespace takeback::mail {
namespace {

using Steady = std::chrono::steady_clock;

/// Servers scan a mail before they answer it.
constexpr int patience_factor_for_the_verdict = 4;
/// A stop waits so long for the verdict on a mail that has been handed over.
constexpr std::chrono::milliseconds grace_after_a_stop{900};
constexpr std::chrono::milliseconds between_polls{100};
constexpr int login_required = 530;
constexpr int least_permanent_code = 500;

/// One connection, for one mail or none.
class Session {
public:
  Session(const Server& server, std::stop_token stop) : server_(&server), stop_(std::move(stop)) {
    const bool is_local = net::is_loopback(server.url);
    curl_.reset();
    curl_.set(CURLOPT_URL, server.url.c_str());
    curl_.set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    curl_.set(CURLOPT_USE_SSL, static_cast<long>(is_local && server.user.empty() ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    curl_.set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
    if (!server.user.empty()) {
      curl_.set(CURLOPT_USERNAME, server.user.c_str());
      curl_.set(CURLOPT_PASSWORD, server.password.c_str());
    }
    if (!server.ca_file.empty()) {
      curl_.set(CURLOPT_CAINFO, server.ca_file.c_str());
      curl_.set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
    if (is_local) {
      curl_.set(CURLOPT_NOPROXY, "*");
    }
    curl_.set(CURLOPT_FORBID_REUSE, 1L);  // So that QUIT is part of the transfer, and under its limits.
    curl_.set(CURLOPT_ERRORBUFFER, detail_.data());
    curl_.set(CURLOPT_VERBOSE, 1L);
    curl_.set(CURLOPT_DEBUGFUNCTION, &on_traffic);
    curl_.set(CURLOPT_DEBUGDATA, this);
    curl_.set(CURLOPT_NOPROGRESS, 0L);
    curl_.set(CURLOPT_XFERINFOFUNCTION, &on_progress);
    curl_.set(CURLOPT_XFERINFODATA, this);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  void greet() {
    curl_.set(CURLOPT_CUSTOMREQUEST, "NOOP");
    curl_.set(CURLOPT_NOBODY, 1L);
    if (const CURLcode outcome = run(); outcome != CURLE_OK) {
      throw base::Error(base::ErrorKind::unavailable, problem(outcome));
    }
  }

  void send(const Message& message, const std::function<void()>& before_handover) {
    for (const std::string& header : headers_of(message)) {
      headers_.add(header);
    }
    headers_.add("Content-Type: multipart/alternative");
    recipients_.add(message.to.address.text());
    body_.emplace(message.letter, [this, &before_handover] {
      if (before_handover) {
        before_handover();
      }
      last_step_ = Steady::now();
    });
    curl_.set(CURLOPT_MAIL_FROM, message.from.address.text().c_str());
    curl_.set(CURLOPT_MAIL_RCPT, recipients_.get());
    curl_.set(CURLOPT_HTTPHEADER, headers_.get());
    curl_.set(CURLOPT_MIMEPOST, body_->get());

    const CURLcode outcome = run();
    body_->rethrow();
    if (outcome == CURLE_OK || dialogue_.has_taken_mail()) {
      return;
    }
    if (is_handed_over() && !dialogue_.refusal()) {
      throw Unconfirmed({"mail.unconfirmed", {server_param(), {"address", message.to.address.text()}}});
    }
    throw base::Error(base::ErrorKind::unavailable, problem(outcome));
  }

private:
  [[nodiscard]] bool is_handed_over() const { return body_ && body_->has_reached_end(); }
  [[nodiscard]] base::Param server_param() const { return {"server", net::host_of(server_->url)}; }

  /// Only `on_progress` may end it early. If libcurl is merely told to drop a transfer, it completes the mail with
  /// whatever it has sent.
  CURLcode run() {
    curl_.start();
    while (true) {
      if (const auto outcome = curl_.advance()) {
        return *outcome;
      }
      curl_.wait(between_polls, {});
    }
  }

  static int on_traffic(CURL* /*handle*/, curl_infotype kind, const char* bytes, std::size_t size,
                        void* self) noexcept {
    Session& session = *static_cast<Session*>(self);
    if (kind == CURLINFO_HEADER_OUT) {
      session.dialogue_.note_command({bytes, size});
    } else if (kind == CURLINFO_HEADER_IN) {
      session.dialogue_.note_reply({bytes, size});
    }
    // Only our own steps count, so that no server can hold us by talking for ever.
    if (kind == CURLINFO_HEADER_OUT || kind == CURLINFO_DATA_OUT) {
      session.last_step_ = Steady::now();
    }
    return 0;
  }

  static int on_progress(void* self, curl_off_t /*down_total*/, curl_off_t /*down*/, curl_off_t /*up_total*/,
                         curl_off_t /*up*/) noexcept {
    return static_cast<Session*>(self)->has_waited_enough() ? 1 : 0;
  }

  [[nodiscard]] bool has_waited_enough() const {
    const auto waited = Steady::now() - last_step_;
    if (!is_handed_over() || dialogue_.has_taken_mail()) {
      return stop_.stop_requested() || waited > server_->patience;
    }
    return waited > patience_factor_for_the_verdict * server_->patience ||
           (stop_.stop_requested() && waited > grace_after_a_stop);
  }

  [[nodiscard]] base::Message refused(const Refusal& refusal) const {
    // What a server says of a login may repeat it.
    const base::Param reply("reply", refusal.stage == Stage::login ? std::to_string(refusal.code) : refusal.reply);
    if (refusal.code < least_permanent_code) {
      return {"mail.refused.for_now", {server_param(), reply}};
    }
    if (refusal.code == login_required && server_->user.empty()) {
      return {"mail.refused.without_login", {server_param(), reply}};
    }
    switch (refusal.stage) {
      case Stage::encryption: return {"mail.no_tls", {server_param()}};
      case Stage::login: return {"mail.refused.login", {server_param()}};
      case Stage::sender: return {"mail.refused.sender", {server_param(), reply}};
      case Stage::recipient: return {"mail.refused.recipient", {server_param(), reply}};
      default: return {"mail.refused.mail", {server_param(), reply}};
    }
  }

  [[nodiscard]] base::Message problem(CURLcode outcome) const {
    if (const auto& refusal = dialogue_.refusal()) {
      return refused(*refusal);
    }
    const base::Param cause("cause", detail_.front() == '\0' ? curl_easy_strerror(outcome) : detail_.data());
    switch (outcome) {
      case CURLE_USE_SSL_FAILED: return {"mail.no_tls", {server_param()}};
      case CURLE_LOGIN_DENIED: return {"mail.refused.login", {server_param()}};
      case CURLE_PEER_FAILED_VERIFICATION: return {"mail.untrusted", {server_param(), cause}};
      case CURLE_SSL_CACERT_BADFILE: return {"mail.bad_ca_file", {{"path", server_->ca_file}}};
      case CURLE_SSL_CONNECT_ERROR: return {"mail.no_handshake", {server_param()}};
      case CURLE_OPERATION_TIMEDOUT:
      case CURLE_ABORTED_BY_CALLBACK:
        return stop_.stop_requested() ? base::Message{"mail.stopped"} : base::Message{"mail.silent", {server_param()}};
      default: return {dialogue_.has_begun() ? "mail.cut" : "mail.unreachable", {server_param(), cause}};
    }
  }

  const Server* server_;
  std::stop_token stop_;
  Steady::time_point last_step_ = Steady::now();
  Dialogue dialogue_;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  net::StringList headers_;
  net::StringList recipients_;
  std::optional<MimeBody> body_;
  net::Curl curl_;  // Last, so that it ends before what it points to.
};

}  // namespace

void send(const Server& server, const Message& message, const std::function<void()>& before_handover,
          const std::stop_token& stop) {
  Session(server, stop).send(message, before_handover);
}

void try_server(const Server& server) { Session(server, {}).greet(); }

}  // namespace takeback::mail
