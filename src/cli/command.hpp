#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace takeback::cli {

class Context;

enum class ExitCode : std::uint8_t { success, failure, usage };

enum class Arity : std::uint8_t {
  flag,  ///< Takes no value.
  optional,
  required,
  any_number,
  one_or_more,
};

struct Parameter {
  std::string_view name;  ///< "--limit" is an option, and "FILE" is given by its place.
  std::string_view help_key;
  Arity arity = Arity::optional;
};

/// Every command also takes --json and the settings.
struct Command {
  std::string_view name;
  std::string_view help_key;
  std::vector<Parameter> parameters;
  /// It reports a failure by throwing base::Error.
  ExitCode (*run)(Context& context) = nullptr;
  std::vector<Command> subcommands;
};

}  // namespace takeback::cli
