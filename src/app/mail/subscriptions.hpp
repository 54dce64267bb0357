#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "library/mailing.hpp"
#include "library/player.hpp"
#include "store/database.hpp"

// Who gets drills by e-mail, and when. An unknown player is a base::Error.
namespace takeback::app {

/// What is not given stays as it is.
struct SubscriptionChange {
  std::optional<std::string> address{};  ///< A player's first change must have it.
  std::optional<std::string> language{};
  std::optional<library::MailDays> days{};
  std::optional<int> hour{};
  std::optional<std::string> time_zone{};
  std::optional<int> drills{};
  std::optional<bool> is_on{};
};

/// For a new subscription whose change names none.
struct Locale {
  std::string language;
  std::string time_zone;
};

void change_subscription(store::Database& database, library::PlayerId player, const SubscriptionChange& change,
                         const Locale& locale, std::chrono::sys_seconds now);
/// Forgets the address.
void remove_subscription(store::Database& database, library::PlayerId player);

/// The day of the mail that the schedule calls for now, unless that or a later one has gone out.
std::optional<training::Day> day_due(const store::Reader& reader, const library::Subscription& subscription,
                                     std::chrono::sys_seconds now);

struct MailStatus {
  library::PlayerName player;
  std::optional<library::Subscription> subscription{};
  std::optional<training::Day> next{};  ///< Of the next mail, while it is switched on.
  bool is_due = false;                  ///< That mail's hour has come.
  std::optional<library::Mailing> last{};
};

MailStatus mail_status(const store::Reader& reader, library::PlayerId player, std::chrono::sys_seconds now);
/// Of every player.
std::vector<MailStatus> mail_statuses(const store::Reader& reader, std::chrono::sys_seconds now);

}  // namespace takeback::app
