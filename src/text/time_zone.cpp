#include "text/time_zone.hpp"

#include <cstdint>
#include <utility>

#include <unicode/basictz.h>

namespace takeback::text {
namespace {

UDate to_icu_date(std::chrono::seconds since_1970) {
  return static_cast<UDate>(std::chrono::milliseconds(since_1970).count());
}

std::chrono::seconds total_offset(std::int32_t standard_ms, std::int32_t daylight_ms) {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::milliseconds(standard_ms + daylight_ms));
}

}  // namespace

struct TimeZone::Rules {
  explicit Rules(icu::TimeZone* created) : zone(created) {}

  std::unique_ptr<const icu::TimeZone> zone;
};

TimeZone::TimeZone(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

TimeZone TimeZone::system() { return TimeZone(std::make_shared<const Rules>(icu::TimeZone::createDefault())); }

TimeZone TimeZone::utc() { return TimeZone(std::make_shared<const Rules>(icu::TimeZone::createTimeZone("UTC"))); }

std::optional<TimeZone> TimeZone::named(std::string_view name) {
  auto rules = std::make_shared<const Rules>(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(name)));
  return *rules->zone == icu::TimeZone::getUnknown() ? std::nullopt : std::optional(TimeZone(std::move(rules)));
}

std::string TimeZone::name() const {
  icu::UnicodeString id;
  std::string utf8;
  return rules_->zone->getID(id).toUTF8String(utf8);
}

std::chrono::local_seconds TimeZone::to_local(std::chrono::sys_seconds moment) const {
  std::int32_t standard = 0;
  std::int32_t daylight = 0;
  UErrorCode status = U_ZERO_ERROR;
  rules_->zone->getOffset(to_icu_date(moment.time_since_epoch()), /*local=*/0, standard, daylight, status);
  return std::chrono::local_seconds(moment.time_since_epoch() + total_offset(standard, daylight));
}

std::chrono::local_days TimeZone::day_of(std::chrono::sys_seconds moment) const {
  return std::chrono::floor<std::chrono::days>(to_local(moment));
}

std::chrono::sys_seconds TimeZone::start_of(std::chrono::local_days day) const {
  std::int32_t standard = 0;
  std::int32_t daylight = 0;
  UErrorCode status = U_ZERO_ERROR;
  // Where the clocks change at midnight, the offset from before the change gives the day's first moment.
  dynamic_cast<const icu::BasicTimeZone&>(*rules_->zone)
      .getOffsetFromLocal(to_icu_date(day.time_since_epoch()), UCAL_TZ_LOCAL_FORMER, UCAL_TZ_LOCAL_FORMER, standard,
                          daylight, status);
  return std::chrono::sys_seconds(day.time_since_epoch() - total_offset(standard, daylight));
}

}  // namespace takeback::text
