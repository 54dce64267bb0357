#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "app/access/credentials.hpp"
#include "app/access/login_throttle.hpp"
#include "app/settings.hpp"
#include "base/enum_names.hpp"

namespace takeback::app {

inline constexpr std::size_t min_password_characters = 8;
/// Counted from its last use.
inline constexpr std::chrono::days session_lifetime{30};
inline constexpr std::size_t max_sessions = 100;

/// Who can open the server's port.
enum class Reach : std::uint8_t { this_machine, network };

/// Each goes before those after it. A generated password counts only where one is required.
enum class PasswordOrigin : std::uint8_t { setting, chosen, generated, none };

constexpr auto enum_names(PasswordOrigin /*tag*/) { return base::names("setting", "chosen", "generated", "none"); }

/// What a browser keeps after a login.
struct LoginKeys {
  std::string session;
  std::string browser_mark;  ///< Lets nobody in, but spares its holder the strangers' throttle.
};

struct PasswordTry {
  std::string password;
  std::string address;
  std::string browser_mark{};
  std::stop_token stop{};
};

struct Denial {
  std::chrono::seconds wait{};  ///< Zero if the password was tried, and is wrong.
};

/// The password and the sessions that it opened. What another process changes counts at once. Safe to use from many
/// threads, once begin_serving() has returned.
class Access {
public:
  explicit Access(const Settings& settings);

  /// Takes in the `password` setting. Returns the password that it had to generate, which cannot be had again.
  std::optional<std::string> begin_serving(Reach reach);

  [[nodiscard]] PasswordOrigin password_origin() const;
  [[nodiscard]] bool requires_password() const { return reach_ == Reach::network; }
  [[nodiscard]] bool needs_login() const { return requires_password() || password_origin() != PasswordOrigin::none; }
  /// A few public characters that differ between libraries, and between passwords.
  [[nodiscard]] std::string realm() const;

  /// A request from elsewhere was let in with no login. That is right only if a proxy asked for one, so it warns once.
  void note_exposure();
  [[nodiscard]] bool is_exposed() const { return was_exposed_ && !needs_login(); }

  tl::expected<LoginKeys, Denial> log_in(const PasswordTry& attempt, std::chrono::sys_seconds now);
  bool use_session(std::string_view secret, std::chrono::sys_seconds now);
  void log_out(std::string_view secret);

  /// Needs the present password, if there is one. Ends every session, and begins one for the caller.
  tl::expected<LoginKeys, Denial> change_password(const PasswordTry& present, std::string_view password,
                                                  std::chrono::sys_seconds now);
  tl::expected<void, Denial> give_up_password(const PasswordTry& present);

  /// For the owner of the data folder, who needs no password. They end every session.
  void set_password(std::string_view password);
  void remove_password();

  [[nodiscard]] CredentialsFile& file() { return file_; }

private:
  [[nodiscard]] std::string hash_in_force(const Credentials& credentials) const;
  void refuse_if_configured() const;
  tl::expected<void, Denial> check(const PasswordTry& attempt, const std::string& hash);
  LoginKeys begin_session(const std::string& hash, std::chrono::sys_seconds now);

  CredentialsFile file_;
  std::string configured_password_;
  std::string configured_hash_;
  Reach reach_ = Reach::this_machine;
  std::atomic<bool> was_exposed_ = false;

  std::mutex hashing_;  // One password at a time, as each takes 64 MiB. It guards the members below too.
  LoginThrottle throttle_;
  std::string throttled_hash_;
};

}  // namespace takeback::app
