#include "mail/encoding.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <sodium.h>
#include <unicode/uchar.h>

#include "base/utf8.hpp"

namespace takeback::mail {
namespace {

bool steers_the_layout(char32_t sign) {
  const auto point = static_cast<UChar32>(sign);
  const auto kind = static_cast<UCharCategory>(u_charType(point));
  return kind == U_CONTROL_CHAR || kind == U_LINE_SEPARATOR || kind == U_PARAGRAPH_SEPARATOR ||
         u_hasBinaryProperty(point, UCHAR_BIDI_CONTROL) != 0;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  const std::vector<unsigned char> input(bytes.begin(), bytes.end());
  std::string text(sodium_base64_encoded_len(input.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), input.data(), input.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string random_token() {
  if (sodium_init() < 0) {
    throw std::runtime_error("the system gives no random numbers");
  }
  std::array<std::uint8_t, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string on_one_line(std::string_view text) {
  const std::string valid = base::to_utf8(text);
  std::string line;
  std::string_view rest = valid;
  while (const auto sign = base::first_code_point(rest)) {
    line += steers_the_layout(sign->value) ? " " : rest.substr(0, sign->bytes);
    rest.remove_prefix(sign->bytes);
  }
  return line;
}

}  // namespace takeback::mail
