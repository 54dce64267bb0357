#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace takeback::app {

struct LoginSession {
  bool operator==(const LoginSession&) const = default;

  std::string digest;
  std::chrono::sys_seconds last_used;
};

struct Token {
  bool operator==(const Token&) const = default;

  std::string id;
  std::string name;
  std::string digest;
  std::chrono::sys_seconds created;
  std::optional<std::chrono::sys_seconds> last_used;
};

/// All that lets someone in. None of it can be used as it stands: it is hashes and digests. An empty hash is none.
struct Credentials {
  bool operator==(const Credentials&) const = default;

  std::string chosen_hash;      ///< Of the password from the command or the Settings page.
  std::string generated_hash;   ///< Of the one that the server made for want of any other.
  std::string configured_hash;  ///< Of the `password` setting, as the server last saw it.
  std::vector<LoginSession> sessions;
  std::vector<Token> tokens;
};

/// access.json in the data folder. It is apart from the library, so that a backup holds no secret and a restore revives
/// no token. Any number of threads and processes may use it at once.
class CredentialsFile {
public:
  using Change = std::function<void(Credentials&)>;

  explicit CredentialsFile(const std::filesystem::path& folder) : file_(folder / "access.json") {}

  /// As they are now. Only a file that does not exist counts as empty: any other failure throws base::Error.
  [[nodiscard]] std::shared_ptr<const Credentials> read() const;

  /// Stores all of the change or, if anything throws, none of it.
  void change(const Change& apply);

  /// Empties a file that cannot be understood, and leaves any other alone.
  void mend();

private:
  std::filesystem::path file_;
  mutable std::mutex mutex_;
  mutable std::string text_;  // Behind `parsed_`.
  mutable std::shared_ptr<const Credentials> parsed_;
};

}  // namespace takeback::app
