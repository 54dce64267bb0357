#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

#include "base/message.hpp"

namespace takeback::base {

/// Decides the exit code and the HTTP status.
enum class ErrorKind : std::uint8_t {
  usage,          ///< A flag, setting or parameter is wrong.
  invalid_input,  ///< The request is well formed, but its content cannot be used.
  not_found,
  conflict,  ///< It clashes with what is stored.
  too_large,
  unavailable,  ///< The engine, a site or the data folder cannot be used now.
};

/// A failure that is meant for the user: its message names the cause and the next step.
class Error : public std::runtime_error {
public:
  Error(ErrorKind kind, Message message)
      : std::runtime_error(describe(message)),
        kind_(kind),
        message_(std::make_shared<const Message>(std::move(message))) {}

  [[nodiscard]] ErrorKind kind() const noexcept { return kind_; }
  [[nodiscard]] const Message& message() const noexcept { return *message_; }

private:
  ErrorKind kind_;
  std::shared_ptr<const Message> message_;  // Shared, so that copying the exception cannot throw.
};

}  // namespace takeback::base
