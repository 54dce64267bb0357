#include "mail/message.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "base/utf8.hpp"
#include "mail/encoding.hpp"

namespace takeback::mail {
namespace {

/// With its marks and a header's name, the encoded word then fits the 76 columns of RFC 2047.
constexpr std::size_t bytes_in_a_word = 39;
constexpr std::size_t longest_plain_text = 68;

/// Whether it means itself, both in a subject and between the quotes of a name.
bool needs_no_encoding(std::string_view line) {
  return line.size() <= longest_plain_text && std::ranges::all_of(line, base::is_ascii) &&
         line.find_first_of("\"\\") == std::string_view::npos && line.find("=?") == std::string_view::npos;
}

std::string encoded_words(std::string_view line) {
  std::string words;
  while (!line.empty()) {
    const std::string_view piece = base::utf8_prefix(line, bytes_in_a_word);
    words += fmt::format("{}=?UTF-8?B?{}?=", words.empty() ? "" : "\r\n ", to_base64(piece));
    line.remove_prefix(piece.size());
  }
  return words;
}

std::string subject_value(std::string_view subject) {
  const std::string line = on_one_line(subject);
  return needs_no_encoding(line) ? line : encoded_words(line);
}

std::string mailbox_value(const Mailbox& mailbox) {
  constexpr std::size_t longest_name = 2 * bytes_in_a_word;
  const std::string name(base::utf8_prefix(on_one_line(mailbox.name), longest_name));
  if (name.empty()) {
    return mailbox.address.text();
  }
  return needs_no_encoding(name) ? fmt::format("\"{}\" <{}>", name, mailbox.address.text())
                                 : fmt::format("{}\r\n <{}>", encoded_words(name), mailbox.address.text());
}

}  // namespace

std::vector<std::string> headers_of(const Message& message) {
  std::vector<std::string> headers{
      fmt::format("Date: {:%a, %d %b %Y %H:%M:%S} +0000", fmt::gmtime(message.date.time_since_epoch().count())),
      "From: " + mailbox_value(message.from),
      "To: " + mailbox_value(message.to),
      "Subject: " + subject_value(message.letter.subject),
      fmt::format("Message-ID: <{}@{}>", random_token(), message.from.address.domain()),
      "Content-Language: " + on_one_line(message.letter.language),
      "Auto-Submitted: auto-generated",
  };
  if (!message.off_url.empty()) {
    headers.push_back(fmt::format("List-Unsubscribe: <{}>", on_one_line(message.off_url)));
  }
  return headers;
}

std::string standalone_html(const Letter& letter) {
  std::string html = letter.html;
  for (const Image& image : letter.images) {
    // Text cannot look like this, since its quotes are escaped.
    const std::string reference = fmt::format("src=\"cid:{}\"", image.id);
    if (const std::size_t at = html.find(reference); at != std::string::npos) {
      html.replace(at, reference.size(), fmt::format("src=\"data:image/png;base64,{}\"", to_base64(image.png)));
    }
  }
  return html;
}

}  // namespace takeback::mail
