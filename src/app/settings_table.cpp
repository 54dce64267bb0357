#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/settings.hpp"
#include "base/strings.hpp"
#include "text/language.hpp"

namespace takeback::app {
namespace {

using Expectation = std::optional<std::string>;

template <auto Field>
Expectation assign_text(Settings& settings, std::string_view text) {
  settings.*Field = text;
  return std::nullopt;
}

template <auto Field, int Least, int Most>
Expectation assign_number(Settings& settings, std::string_view text) {
  const auto number = base::parse_number<int>(text);
  if (!number || *number < Least || *number > Most) {
    return fmt::format("{}–{}", Least, Most);
  }
  settings.*Field = *number;  // NOLINT(bugprone-optional-value-conversion): only some fields are optional
  return std::nullopt;
}

template <auto Field>
Expectation assign_url(Settings& settings, std::string_view text) {
  settings.*Field = text;
  return text.starts_with("https://") || text.starts_with("http://") ? Expectation() : "https://…";
}

Expectation assign_scheme(Settings& settings, std::string_view text) {
  const auto scheme = base::parse_enum<review::Scheme>(text);
  settings.scheme = scheme.value_or(settings.scheme);
  return scheme ? Expectation() : base::list_names<review::Scheme>();
}

Expectation assign_language(Settings& settings, std::string_view tag) {
  const auto language = text::closest_language(tag);
  settings.lang = language.value_or(settings.lang);
  return language ? Expectation() : fmt::to_string(fmt::join(text::languages(), ", "));
}

Expectation assign_time_zone(Settings& settings, std::string_view name) {
  const auto zone = text::TimeZone::named(name);
  settings.time_zone = zone.value_or(settings.time_zone);
  return zone ? Expectation() : "UTC, Europe/Berlin, America/New_York, …";
}

constexpr int max_cores = 1024;
constexpr int max_hash_mb = 1024 * 1024;
constexpr int max_port = 65'535;
constexpr int seconds_in_a_day = 86'400;
constexpr int minutes_in_a_year = 525'600;

constexpr std::array specs{
    SettingSpec{"data", "setting.data", assign_text<&Settings::data>},
    SettingSpec{"lang", "setting.lang", assign_language},
    SettingSpec{"time_zone", "setting.time_zone", assign_time_zone},
    SettingSpec{"scheme", "setting.scheme", assign_scheme},
    SettingSpec{"engine", "setting.engine", assign_text<&Settings::engine>},
    SettingSpec{"jobs", "setting.jobs", assign_number<&Settings::jobs, 1, max_cores>},
    SettingSpec{"threads", "setting.threads", assign_number<&Settings::threads, 1, max_cores>},
    SettingSpec{"hash", "setting.hash", assign_number<&Settings::hash_mb, 1, max_hash_mb>},
    SettingSpec{"job_timeout", "setting.job_timeout",
                assign_number<&Settings::job_timeout_seconds, 1, seconds_in_a_day>},
    SettingSpec{"syzygy", "setting.syzygy", assign_text<&Settings::syzygy>},
    SettingSpec{"endgame_aim", "setting.endgame_aim", assign_number<&Settings::endgame_aim, 1, 100>},
    SettingSpec{"host", "setting.host", assign_text<&Settings::host>},
    SettingSpec{"port", "setting.port", assign_number<&Settings::port, 0, max_port>},
    SettingSpec{"allowed_hosts", "setting.allowed_hosts", assign_text<&Settings::allowed_hosts>},
    SettingSpec{"sync_interval", "setting.sync_interval",
                assign_number<&Settings::sync_interval_minutes, 0, minutes_in_a_year>},
    SettingSpec{"contact", "setting.contact", assign_text<&Settings::contact>},
    SettingSpec{"lichess_url", "setting.lichess_url", assign_url<&Settings::lichess_url>},
    SettingSpec{"lichess_token", "setting.lichess_token", assign_text<&Settings::lichess_token>, Secrecy::secret},
    SettingSpec{"chesscom_url", "setting.chesscom_url", assign_url<&Settings::chesscom_url>},
};

}  // namespace

std::string SettingSpec::flag() const {
  std::string text = fmt::format("--{}", name);
  std::ranges::replace(text, '_', '-');
  return text;
}

std::string SettingSpec::variable() const {
  std::string text = "TAKEBACK_";
  for (const char c : name) {
    text += base::to_upper(c);
  }
  return text;
}

std::span<const SettingSpec> setting_specs() { return specs; }

}  // namespace takeback::app
