#include "sources/json_fields.hpp"

#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"

namespace takeback::sources {

const Json& field(const Json& object, std::string_view name) {
  static const Json null;
  const auto found = object.find(name);
  return found == object.end() ? null : *found;
}

std::string_view text_field(const Json& object, std::string_view name) { return as_text(field(object, name)); }

std::optional<std::int64_t> number_field(const Json& object, std::string_view name) {
  return as_number(field(object, name));
}

std::optional<bool> flag_field(const Json& object, std::string_view name) {
  const Json& value = field(object, name);
  return value.is_boolean() ? std::optional(value.get<bool>()) : std::nullopt;
}

std::span<const Json> list_field(const Json& object, std::string_view name) {
  const Json& value = field(object, name);
  return value.is_array() ? value.get_ref<const Json::array_t&>() : std::span<const Json>();
}

std::optional<int> rating_field(const Json& player) {
  constexpr int highest_rating = 9'999;
  const std::int64_t rating = number_field(player, "rating").value_or(0);
  return rating > 0 && rating <= highest_rating ? std::optional(static_cast<int>(rating)) : std::nullopt;
}

std::string_view as_text(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

std::optional<std::int64_t> as_number(const Json& value) {
  constexpr double largest_exact = 0x1p53;
  const auto number = value.is_number() ? value.get<double>() : base::parse_number<double>(as_text(value));
  return number && std::abs(*number) <= largest_exact ? std::optional(std::llround(*number)) : std::nullopt;
}

Json parse_json(std::string_view text) { return Json::parse(text, nullptr, /*allow_exceptions=*/false); }

}  // namespace takeback::sources
