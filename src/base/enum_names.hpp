#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace takeback::base {

/// An enum whose values count from 0, with a function beside it that lists their names in order:
///
///     constexpr auto enum_names(Color /*tag*/) { return base::names("white", "black"); }
///
/// The names appear in JSON, flags and the database, so they never change.
template <class Enum>
concept NamedEnum = requires(Enum value) { enum_names(value); };

constexpr auto names(const auto*... texts) { return std::array{std::string_view(texts)...}; }

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr auto all_values() {
  std::array<Enum, enum_names(Enum{}).size()> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}

template <NamedEnum Enum>
constexpr std::optional<Enum> parse_enum(std::string_view name) {
  for (const Enum value : all_values<Enum>()) {
    if (name_of(value) == name) {
      return value;
    }
  }
  return std::nullopt;
}

/// "white, black", for telling someone what they may choose.
template <NamedEnum Enum>
std::string list_names() {
  std::string list;
  for (const std::string_view name : enum_names(Enum{})) {
    list.append(list.empty() ? "" : ", ").append(name);
  }
  return list;
}

}  // namespace takeback::base
