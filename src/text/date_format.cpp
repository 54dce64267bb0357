#include "text/date_format.hpp"

#include <memory>
#include <new>

#include <unicode/datefmt.h>
#include <unicode/timezone.h>

namespace takeback::text {

std::string long_date(std::chrono::local_days day, std::string_view language) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::DateFormat> format(
      icu::DateFormat::createDateInstance(icu::DateFormat::kLong, icu::Locale::forLanguageTag(language, status)));
  if (!format) {
    throw std::bad_alloc();
  }
  format->setTimeZone(*icu::TimeZone::getGMT());
  icu::UnicodeString words;
  format->format(static_cast<UDate>(std::chrono::milliseconds(day.time_since_epoch()).count()), words);
  std::string utf8;
  return words.toUTF8String(utf8);
}

}  // namespace takeback::text
