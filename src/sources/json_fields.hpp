#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

// The sites omit fields that they call required. Here a field that is missing or of another type reads as empty.
namespace takeback::sources {

using Json = nlohmann::json;

/// The field, or null.
const Json& field(const Json& object, std::string_view name);

std::string_view text_field(const Json& object, std::string_view name);
std::optional<std::int64_t> number_field(const Json& object, std::string_view name);
std::optional<bool> flag_field(const Json& object, std::string_view name);
std::span<const Json> list_field(const Json& object, std::string_view name);
/// The "rating" of a player on either site, if it can be one.
std::optional<int> rating_field(const Json& player);

std::string_view as_text(const Json& value);
/// Also a number in quotes. Fractions are rounded. Numbers beyond what a double holds exactly give nothing, so sums
/// cannot overflow.
std::optional<std::int64_t> as_number(const Json& value);

/// A value for which `is_discarded()` holds if the text is no JSON.
Json parse_json(std::string_view text);

}  // namespace takeback::sources
