#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace takeback::base {

/// The value of one placeholder in a catalogue message.
struct Param {
  using Value = std::variant<std::string, std::int64_t, double>;

  Param(std::string_view placeholder, std::string_view text) : name(placeholder), value(std::string(text)) {}
  Param(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(static_cast<std::int64_t>(number)) {}
  Param(std::string_view placeholder, double number) : name(placeholder), value(number) {}

  bool operator==(const Param&) const = default;

  std::string name;
  Value value;
};

/// A sentence in no language yet: a key of the catalogues in locales/, and its parameters.
struct Message {
  bool operator==(const Message&) const = default;

  std::string key;
  std::vector<Param> params{};
};

/// The key and parameters as they are, for logs and test output.
std::string describe(const Message& message);

}  // namespace takeback::base
