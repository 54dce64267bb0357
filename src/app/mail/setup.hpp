#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/doctor.hpp"
#include "app/settings.hpp"
#include "mail/smtp.hpp"

// What the settings say about mail.
namespace takeback::app {

struct PostOffice {
  mail::Server server;
  mail::Mailbox sender;
};

std::optional<base::Message> lack_in_mail_settings(const Settings& settings);
/// Throws base::Error with that lack.
PostOffice post_office_of(const Settings& settings);

/// Throws base::Error if the text is none.
mail::Address require_address(std::string_view text);

/// What links begin with, without a closing slash: `public_url`, or else the server's own address.
std::string link_base(const Settings& settings);

/// Logs in to the mail server, and sends nothing. Throws base::Error if that fails.
Check examine_mail(const Settings& settings);

}  // namespace takeback::app
