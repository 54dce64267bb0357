#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "chess/hash.hpp"
#include "library/ids.hpp"
#include "training/schedule.hpp"

// A player's drills by e-mail, and the record of what has been sent.
namespace takeback::library {

inline constexpr int default_mail_hour = 7;
inline constexpr int last_mail_hour = 23;
inline constexpr int default_drills_in_a_mail = 3;
inline constexpr int most_drills_in_a_mail = 5;

/// Daily, or weekly on that day. The days have their ISO numbers.
enum class MailDays : std::uint8_t { daily, monday, tuesday, wednesday, thursday, friday, saturday, sunday };

constexpr auto enum_names(MailDays /*tag*/) {
  return base::names("daily", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");
}

struct MailSchedule {
  bool operator==(const MailSchedule&) const = default;

  MailDays days = MailDays::daily;
  int hour = default_mail_hour;
  std::string time_zone = "UTC";  ///< Its IANA name.
};

struct Subscription {
  PlayerId player{};
  std::string address{};
  std::string language{};
  MailSchedule schedule{};
  int drills = default_drills_in_a_mail;
  bool is_on = true;
  /// When it was last switched on or rescheduled. No mail is owed for an hour before that.
  std::chrono::sys_seconds since{};
};

enum class Delivery : std::uint8_t {
  sent,
  unconfirmed,  ///< The server has been given the mail, and has not said whether it took it.
  failed,
  empty,  ///< There was no puzzle to send.
};

constexpr auto enum_names(Delivery /*tag*/) { return base::names("sent", "unconfirmed", "failed", "empty"); }

constexpr bool may_have_arrived(Delivery delivery) {
  return delivery == Delivery::sent || delivery == Delivery::unconfirmed;
}

/// The latest attempt at one mail. A player has at most one mail of drills for each day.
struct Mailing {
  PlayerId player{};
  std::optional<training::Day> day{};  ///< None for a test mail.
  std::string address{};
  Delivery delivery = Delivery::failed;
  std::chrono::sys_seconds at{};
  int attempts = 1;
  int drills = 0;
  std::optional<base::Message> problem{};
};

/// A puzzle between two of its reviews, in which time it is mailed once at most.
struct MailedPuzzle {
  bool operator==(const MailedPuzzle&) const = default;

  chess::PositionKey position{};
  std::optional<training::Day> last_review{};
};

}  // namespace takeback::library
