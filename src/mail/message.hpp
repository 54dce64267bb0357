#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "mail/address.hpp"

namespace takeback::mail {

struct Image {
  std::string id;  ///< The HTML shows it as "cid:ID".
  std::string png;
};

/// What a mail says, once as text and once as HTML.
struct Letter {
  std::string subject;
  std::string language;
  std::string text;
  std::string html;
  std::vector<Image> images{};
};

struct Message {
  Mailbox from;
  Mailbox to;
  std::chrono::sys_seconds date;
  Letter letter;
  std::string off_url{};  ///< Behind the mail program's own button for unsubscribing. In ASCII, without spaces.
};

/// Each as "Name: value" in ASCII, with long ones folded. No name or subject can add a header or an address.
std::vector<std::string> headers_of(const Message& message);

/// The HTML with its images inside it, for a browser.
std::string standalone_html(const Letter& letter);

}  // namespace takeback::mail
