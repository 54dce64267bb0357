#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/application.hpp"
#include "library/mailing.hpp"
#include "mail/message.hpp"

// Makes mails and sends them. A mail is noted on disk just before the mail server can have it, and one that is noted
// is never sent again: a crash or a lost connection may cost a mail, but cannot double it.
// A failure to send is no exception here. It is in the record that is returned, and stored.
namespace takeback::app {

/// What a person has asked for. What is not given is as in the player's subscription, or else the settings.
struct MailRequest {
  library::PlayerId player{};
  std::chrono::sys_seconds now;
  std::optional<std::string> address{};
  std::optional<std::string> language{};
  std::optional<int> drills{};
};

/// The next mail as it stands, if there is a puzzle for it. It needs neither an address nor a mail server.
std::optional<mail::Letter> preview_drills(Application& application, const MailRequest& request,
                                           const std::stop_token& stop = {});

/// Sends today's mail, which the schedule then leaves out. Nothing, if it has gone out already.
std::optional<library::Mailing> send_drills_now(Application& application, const MailRequest& request,
                                                const std::stop_token& stop = {});

library::Mailing send_test_mail(Application& application, const MailRequest& request, const std::stop_token& stop = {});

enum class Retry : std::uint8_t {
  at_once,      ///< For a caller with an interval of its own, such as cron.
  after_pause,  ///< See mail::is_pausing_after.
};

/// Sends the player's mail if the schedule calls for one.
std::optional<library::Mailing> send_if_due(Application& application, library::PlayerId player,
                                            std::chrono::sys_seconds now, Retry retry,
                                            const std::stop_token& stop = {});

/// What came of it, in a sentence that names the address, or the cause and the next step.
base::Message outcome_of(const library::Mailing& mailing);

}  // namespace takeback::app
