#include <algorithm>
#include <array>
#include <type_traits>

#include <fmt/format.h>

#include "app/access/base_path.hpp"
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

bool is_one_line(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
}

/// For what goes into a header or a command of a protocol.
template <auto Field>
Expectation assign_line(Settings& settings, std::string_view text) {
  settings.*Field = text;
  return is_one_line(text) ? Expectation() : "abc…";
}

/// These addresses are shown, so a login inside one is refused: it has settings of its own.
Expectation check_address(std::string_view text, std::string_view scheme, std::string_view example) {
  const std::size_t divide = text.find("://");
  const std::string_view given = text.substr(0, divide);
  const bool has_host = divide != std::string_view::npos && text.size() > divide + 3;
  const bool is_right = has_host && (given == scheme || given == fmt::format("{}s", scheme)) && is_one_line(text) &&
                        text.find_first_of("@ ?#") == std::string_view::npos;
  return is_right || text.empty() ? Expectation() : std::string(example);
}

template <auto Field>
Expectation assign_web_address(Settings& settings, std::string_view text) {
  settings.*Field = text.substr(0, text.find_last_not_of('/') + 1);
  return check_address(text, "http", "https://host/path, http://host:port/path");
}

Expectation assign_mail_server(Settings& settings, std::string_view text) {
  settings.smtp_url = text;
  return check_address(text, "smtp", "smtp://host:587, smtps://host:465");
}

template <auto Field>
Expectation assign_choice(Settings& settings, std::string_view text) {
  using Enum = std::remove_reference_t<decltype(settings.*Field)>;
  const auto choice = base::parse_enum<Enum>(text);
  settings.*Field = choice.value_or(settings.*Field);
  return choice ? Expectation() : base::list_names<Enum>();
}

Expectation assign_base_path(Settings& settings, std::string_view text) {
  const auto path = parse_base_path(text);
  settings.base_path = path.value_or("");
  return path ? Expectation() : "/chess, /apps/takeback, …";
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
constexpr int max_model_seconds = 600;
constexpr int max_model_questions = 100'000;
/// Workers report every second.
constexpr int least_worker_timeout = 3;
constexpr int max_port = 65'535;
constexpr int seconds_in_a_day = 86'400;
constexpr int minutes_in_a_year = 525'600;

constexpr std::array specs{
    SettingSpec{"data", "setting.data", assign_text<&Settings::data>},
    SettingSpec{"lang", "setting.lang", assign_language},
    SettingSpec{"time_zone", "setting.time_zone", assign_time_zone},
    SettingSpec{"scheme", "setting.scheme", assign_choice<&Settings::scheme>},
    SettingSpec{"log_level", "setting.log_level", assign_choice<&Settings::log_level>},
    SettingSpec{"engine", "setting.engine", assign_text<&Settings::engine>},
    SettingSpec{"jobs", "setting.jobs", assign_number<&Settings::jobs, 0, max_cores>},
    SettingSpec{"threads", "setting.threads", assign_number<&Settings::threads, 1, max_cores>},
    SettingSpec{"hash", "setting.hash", assign_number<&Settings::hash_mb, 1, max_hash_mb>},
    SettingSpec{"job_timeout", "setting.job_timeout",
                assign_number<&Settings::job_timeout_seconds, 1, seconds_in_a_day>},
    SettingSpec{"syzygy", "setting.syzygy", assign_text<&Settings::syzygy>},
    SettingSpec{"ffmpeg", "setting.ffmpeg", assign_text<&Settings::ffmpeg>},
    SettingSpec{"espeak", "setting.espeak", assign_text<&Settings::espeak>},
    SettingSpec{"piper", "setting.piper", assign_text<&Settings::piper>},
    SettingSpec{"voices", "setting.voices", assign_text<&Settings::voices>},
    SettingSpec{"endgame_aim", "setting.endgame_aim", assign_number<&Settings::endgame_aim, 1, 100>},

    SettingSpec{"nats", "setting.nats", assign_text<&Settings::nats>},
    SettingSpec{"nats_user", "setting.nats_user", assign_text<&Settings::nats_user>},
    SettingSpec{"nats_password", "setting.nats_password", assign_text<&Settings::nats_password>, Secrecy::secret},
    SettingSpec{"nats_token", "setting.nats_token", assign_text<&Settings::nats_token>, Secrecy::secret},
    SettingSpec{"nats_creds", "setting.nats_creds", assign_text<&Settings::nats_creds>},
    SettingSpec{"nats_ca", "setting.nats_ca", assign_text<&Settings::nats_ca>},
    SettingSpec{"nats_cert", "setting.nats_cert", assign_text<&Settings::nats_cert>},
    SettingSpec{"nats_key", "setting.nats_key", assign_text<&Settings::nats_key>},
    SettingSpec{"worker_name", "setting.worker_name", assign_text<&Settings::worker_name>},
    SettingSpec{"worker_timeout", "setting.worker_timeout",
                assign_number<&Settings::worker_timeout_seconds, least_worker_timeout, seconds_in_a_day>},

    SettingSpec{"host", "setting.host", assign_text<&Settings::host>},
    SettingSpec{"port", "setting.port", assign_number<&Settings::port, 0, max_port>},
    SettingSpec{"allowed_hosts", "setting.allowed_hosts", assign_text<&Settings::allowed_hosts>},
    SettingSpec{"base_path", "setting.base_path", assign_base_path},
    SettingSpec{"password", "setting.password", assign_text<&Settings::password>, Secrecy::secret},
    SettingSpec{"engine_time", "setting.engine_time",
                assign_number<&Settings::engine_time_seconds, 1, seconds_in_a_day>},
    SettingSpec{"sync_interval", "setting.sync_interval",
                assign_number<&Settings::sync_interval_minutes, 0, minutes_in_a_year>},
    SettingSpec{"contact", "setting.contact", assign_text<&Settings::contact>},
    SettingSpec{"lichess_url", "setting.lichess_url", assign_url<&Settings::lichess_url>},
    SettingSpec{"lichess_token", "setting.lichess_token", assign_text<&Settings::lichess_token>, Secrecy::secret},
    SettingSpec{"chesscom_url", "setting.chesscom_url", assign_url<&Settings::chesscom_url>},

    SettingSpec{"llm_url", "setting.llm_url", assign_web_address<&Settings::llm_url>, Secrecy::open, Editor::page,
                "llm_key"},
    SettingSpec{"llm_model", "setting.llm_model", assign_line<&Settings::llm_model>, Secrecy::open, Editor::page},
    SettingSpec{"llm_key", "setting.llm_key", assign_line<&Settings::llm_key>, Secrecy::secret, Editor::page},
    SettingSpec{"llm_timeout", "setting.llm_timeout",
                assign_number<&Settings::llm_timeout_seconds, 1, max_model_seconds>, Secrecy::open, Editor::page},
    SettingSpec{"llm_questions", "setting.llm_questions",
                assign_number<&Settings::llm_questions, 0, max_model_questions>, Secrecy::open, Editor::page},

    SettingSpec{"smtp_url", "setting.smtp_url", assign_mail_server, Secrecy::open, Editor::page, "smtp_password"},
    SettingSpec{"smtp_user", "setting.smtp_user", assign_line<&Settings::smtp_user>, Secrecy::open, Editor::page},
    SettingSpec{"smtp_password", "setting.smtp_password", assign_line<&Settings::smtp_password>, Secrecy::secret,
                Editor::page},
    SettingSpec{"smtp_ca_file", "setting.smtp_ca_file", assign_text<&Settings::smtp_ca_file>},
    SettingSpec{"mail_from", "setting.mail_from", assign_line<&Settings::mail_from>, Secrecy::open, Editor::page},
    SettingSpec{"public_url", "setting.public_url", assign_web_address<&Settings::public_url>, Secrecy::open,
                Editor::page},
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

std::string SettingSpec::quotable(std::string_view text) const {
  if (secrecy == Secrecy::secret) {
    return "…";
  }
  // An address may have a login before its host.
  const std::size_t login_end = text.rfind('@');
  return login_end == std::string_view::npos ? std::string(text) : fmt::format("…{}", text.substr(login_end));
}

std::span<const SettingSpec> setting_specs() { return specs; }

}  // namespace takeback::app
