#include "app/mail/setup.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/utf8.hpp"
#include "mail/encoding.hpp"

namespace takeback::app {
namespace {

/// A header holds only ASCII, and ends an address at an angle bracket.
std::string percent_encoded(std::string_view url) {
  std::string encoded;
  for (const char sign : url) {
    const bool is_plain = base::is_ascii(sign) && sign != '<' && sign != '>' && sign != '"';
    encoded += is_plain ? std::string(1, sign) : fmt::format("%{:02X}", static_cast<unsigned char>(sign));
  }
  return encoded;
}

/// With most providers, the user name is the address.
std::optional<mail::Mailbox> sender_of(const Settings& settings) {
  return mail::Mailbox::parse(settings.mail_from.empty() ? settings.smtp_user : settings.mail_from);
}

}  // namespace

std::optional<base::Message> lack_in_mail_settings(const Settings& settings) {
  if (settings.smtp_url.empty()) {
    return base::Message{"mail.no_server"};
  }
  if (settings.smtp_user.empty() != settings.smtp_password.empty()) {
    return base::Message{"mail.half_a_login"};
  }
  return sender_of(settings) ? std::nullopt : std::optional(base::Message{"mail.no_sender"});
}

PostOffice post_office_of(const Settings& settings) {
  if (const auto lack = lack_in_mail_settings(settings)) {
    throw base::Error(base::ErrorKind::conflict, *lack);
  }
  mail::Mailbox sender = sender_of(settings).value();
  if (sender.name.empty()) {
    sender.name = "Takeback";
  }
  return {.server = {.url = settings.smtp_url,
                     .user = settings.smtp_user,
                     .password = settings.smtp_password,
                     .ca_file = settings.smtp_ca_file},
          .sender = sender};
}

mail::Address require_address(std::string_view text) {
  const auto address = mail::Address::parse(text);
  if (!address) {
    throw base::Error(base::ErrorKind::invalid_input, {"mail.bad_address", {{"address", mail::on_one_line(text)}}});
  }
  return *address;
}

std::string link_base(const Settings& settings) {
  if (!settings.public_url.empty()) {
    return percent_encoded(settings.public_url);
  }
  const bool is_any = settings.host == "0.0.0.0" || settings.host == "::";
  const std::string host = is_any ? "localhost" : settings.host;
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}{}", is_ipv6 ? '[' + host + ']' : host, settings.port, settings.base_path);
}

Check examine_mail(const Settings& settings) {
  const PostOffice office = post_office_of(settings);
  mail::try_server(office.server);
  const bool has_links = !settings.public_url.empty();
  return {Subject::mail,
          has_links ? Health::ok : Health::warning,
          {has_links ? "mail.doctor.works" : "mail.doctor.local_links",
           {{"server", settings.smtp_url}, {"links", link_base(settings)}}}};
}

}  // namespace takeback::app
