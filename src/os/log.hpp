#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/enum_names.hpp"
#include "base/message.hpp"

// What a long-running command has to tell its operator, on stderr. No message may hold a secret, or what a user asked.
namespace takeback::os {

enum class LogLevel : std::uint8_t {
  debug,
  info,     ///< Work that went well, such as a mail sent.
  warning,  ///< Trouble that may pass by itself.
  error,    ///< Needs the operator.
};

constexpr auto enum_names(LogLevel /*tag*/) { return base::names("debug", "info", "warning", "error"); }

/// Gives a message as one printable line.
using LogWording = std::function<std::string(const base::Message&)>;

/// Until it is called, nothing is logged.
void start_log(LogLevel least, LogWording wording);

/// From any thread.
void log(LogLevel level, const base::Message& message) noexcept;

}  // namespace takeback::os
