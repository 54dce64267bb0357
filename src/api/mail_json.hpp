#pragma once

#include <span>

#include "api/json.hpp"
#include "app/mail/subscriptions.hpp"
#include "app/settings.hpp"

namespace takeback::api {

Json mailing_json(const library::Mailing& mailing, const text::Catalogue& catalogue);
Json mail_status_json(const app::MailStatus& status, const text::Catalogue& catalogue);
/// The statuses, with what keeps mail from being sent and where its links lead.
Json mail_overview_json(std::span<const app::MailStatus> statuses, const app::Settings& settings,
                        const text::Catalogue& catalogue);

}  // namespace takeback::api
