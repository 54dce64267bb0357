#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "os/process.hpp"
#include "support/paths.hpp"

namespace takeback::stand_in {

struct MailServerOptions {
  std::string security = "starttls";  ///< Or "implicit", or "none".
  bool needs_login = true;
  std::string certified_name = "IP:127.0.0.1";
};

/// mail_server.py, running.
class MailServer {
public:
  static constexpr const char* user = "coach@example.org";
  static constexpr const char* password = "open sesame 42";

  explicit MailServer(const MailServerOptions& options = {});

  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] std::string certificate() const { return folder_ / "certificate.pem"; }

  /// One of the words that the script knows, such as "drop_after_data". None mends the server.
  void make_trouble(std::string_view word) const { test::write_file(folder_ / "trouble", word); }

  /// All that it has taken, as Python's parser reads them.
  [[nodiscard]] std::vector<nlohmann::json> mails() const;
  [[nodiscard]] bool has_seen_a_login() const { return std::filesystem::exists(folder_ / "saw_login"); }

private:
  test::TempDir folder_;
  os::Process process_;
  std::string url_;
};

}  // namespace takeback::stand_in
