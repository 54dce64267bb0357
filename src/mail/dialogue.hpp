#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace takeback::mail {

/// What the server is answering.
enum class Stage : std::uint8_t { greeting, encryption, login, sender, recipient, content, farewell };

struct Refusal {
  Stage stage = Stage::greeting;
  int code = 0;
  std::string reply;  ///< Its first line, with the code, shortened and printable.
};

/// Follows an exchange of SMTP, to tell how far it came: libcurl's result alone does not. It keeps no command, since
/// some hold the login.
class Dialogue {
public:
  void note_command(std::string_view line);
  void note_reply(std::string_view line);

  [[nodiscard]] bool has_begun() const { return has_begun_; }
  [[nodiscard]] bool has_taken_mail() const { return has_taken_mail_; }
  /// Unless the server has accepted something since.
  [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

private:
  Stage stage_ = Stage::greeting;
  bool has_begun_ = false;
  bool has_taken_mail_ = false;
  std::optional<Refusal> refusal_;
};

}  // namespace takeback::mail
