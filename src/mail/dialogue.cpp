#include "mail/dialogue.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "mail/encoding.hpp"

namespace takeback::mail {
namespace {

constexpr auto stages_by_command = std::to_array<std::pair<std::string_view, Stage>>({
    {"EHLO ", Stage::greeting},
    {"STARTTLS\r", Stage::encryption},
    {"AUTH ", Stage::login},
    {"MAIL ", Stage::sender},
    {"RCPT ", Stage::recipient},
    {"DATA\r", Stage::content},
    {"QUIT\r", Stage::farewell},
});

constexpr int accepted_code = 250;
constexpr int least_refusing_code = 400;
constexpr std::size_t longest_quoted_reply = 200;

}  // namespace

void Dialogue::note_command(std::string_view line) {
  for (const auto& [command, stage] : stages_by_command) {
    if (line.starts_with(command)) {
      stage_ = stage;
    }
  }
}

void Dialogue::note_reply(std::string_view line) {
  const auto code = base::parse_number<int>(line.substr(0, 3));
  if (!code || stage_ == Stage::farewell) {
    return;
  }
  has_begun_ = true;
  has_taken_mail_ = stage_ == Stage::content && *code == accepted_code;
  if (*code < least_refusing_code) {
    refusal_.reset();
  } else if (!refusal_) {
    const std::string printable = on_one_line(base::trim(line));
    refusal_ = {
        .stage = stage_, .code = *code, .reply = std::string(base::utf8_prefix(printable, longest_quoted_reply))};
  }
}

}  // namespace takeback::mail
