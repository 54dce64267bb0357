#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "library/ids.hpp"
#include "text/catalogue.hpp"

// The JSON that both the command line and the HTTP API give. api/openapi.json describes it, and its fields are kept.
namespace takeback::api {

using Json = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
std::string dump(const Json& json);

/// A plain value: an enum by its name, an id as text, and what is unknown as null.
template <class T>
Json value(const T& plain) {
  if constexpr (base::NamedEnum<T>) {
    return base::name_of(plain);
  } else if constexpr (library::Id<T> || std::same_as<T, library::PuzzleId>) {
    return library::to_string(plain);
  } else {
    return plain;
  }
}

template <class T>
Json value(const std::optional<T>& known) {
  return known ? value(*known) : Json();
}

Json text_or_null(const std::string& text);
/// To hundredths: more digits of a percentage would be noise.
Json rounded(std::optional<double> number);

Json array_of(const auto& items, const auto& convert) {
  Json array = Json::array();
  for (const auto& item : items) {
    array.push_back(convert(item));
  }
  return array;
}

Json params_json(const base::Message& message);
/// The key and parameters, and the sentence in the catalogue's language.
Json message_json(const std::optional<base::Message>& message, const text::Catalogue& catalogue);

}  // namespace takeback::api
