#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace takeback::mail {

/// One address in its plainest form, all in ASCII, so that it is safe in a header and in a command of SMTP.
class Address {
public:
  /// Reads "ann@example.org". A domain such as "müller.example" is given its ASCII form.
  static std::optional<Address> parse(std::string_view text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string domain() const { return text_.substr(text_.find('@') + 1); }

private:
  explicit Address(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

struct Mailbox {
  /// Reads "ann@example.org" or "Ann <ann@example.org>".
  static std::optional<Mailbox> parse(std::string_view text);

  std::string name;  ///< Any text, or none.
  Address address;
};

}  // namespace takeback::mail
