#include "mail/address.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>

#include <unicode/bytestream.h>
#include <unicode/idna.h>

#include "base/strings.hpp"

namespace takeback::mail {
namespace {

/// The limits of RFC 5321.
constexpr std::size_t longest_local_part = 64;
constexpr std::size_t longest_address = 254;

/// The dot-atom of RFC 5322. Quoted forms are left out, and so is what a reader would decode as an encoded word.
bool is_local_part(std::string_view text) {
  const auto is_allowed = [](char sign) {
    return base::is_digit(sign) || base::is_lower(base::to_lower(sign)) ||
           std::string_view(".!#$%&'*+-/=?^_`{|}~").find(sign) != std::string_view::npos;
  };
  return text.size() <= longest_local_part && std::ranges::all_of(text, is_allowed) &&
         std::ranges::none_of(base::split(text, '.'), &std::string_view::empty) &&
         text.find("=?") == std::string_view::npos;
}

std::optional<std::string> ascii_domain(std::string_view domain) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::IDNA> rules(
      icu::IDNA::createUTS46Instance(UIDNA_USE_STD3_RULES | UIDNA_NONTRANSITIONAL_TO_ASCII, status));
  if (U_FAILURE(status) != 0) {
    return std::nullopt;
  }
  std::string ascii;
  icu::StringByteSink<std::string> sink(&ascii);
  icu::IDNAInfo findings;
  rules->nameToASCII_UTF8(domain, sink, findings, status);
  const bool is_valid = U_SUCCESS(status) != 0 && findings.hasErrors() == 0 && !ascii.ends_with('.');
  return is_valid ? std::optional(ascii) : std::nullopt;
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  const auto parts = base::split(base::trim(text), '@');
  if (parts.size() != 2 || !is_local_part(parts[0])) {
    return std::nullopt;
  }
  const auto domain = ascii_domain(parts[1]);
  if (!domain || parts[0].size() + 1 + domain->size() > longest_address) {
    return std::nullopt;
  }
  return Address(std::string(parts[0]) + '@' + *domain);
}

std::optional<Mailbox> Mailbox::parse(std::string_view text) {
  text = base::trim(text);
  std::string_view name;
  if (const std::size_t bracket = text.rfind('<'); bracket != std::string_view::npos && text.ends_with('>')) {
    name = base::trim(text.substr(0, bracket));
    text = text.substr(bracket + 1, text.size() - bracket - 2);
  }
  if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
  }
  const auto address = Address::parse(text);
  return address ? std::optional(Mailbox{.name = std::string(name), .address = *address}) : std::nullopt;
}

}  // namespace takeback::mail
