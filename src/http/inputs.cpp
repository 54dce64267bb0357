#include "http/inputs.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "library/exercise.hpp"

namespace takeback::http {
namespace {

/// No request nests nearly so deep, and copying a value recurses.
constexpr int max_json_depth = 16;

base::Error wrong_input(base::Message message) { return {base::ErrorKind::usage, std::move(message)}; }

int in_range(std::optional<double> number, std::string_view name, Range range) {
  if (!number || *number < range.least || *number > range.most) {
    throw wrong_input({"http.not_an_integer", {{"name", name}, {"least", range.least}, {"most", range.most}}});
  }
  return static_cast<int>(*number);
}

Json parse_object(const std::string& text) {
  const auto check_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > max_json_depth) {
      throw wrong_input({"http.not_json"});
    }
    return true;
  };
  Json json = text.empty() ? Json::object() : Json::parse(text, check_depth, /*allow_exceptions=*/false);
  if (!json.is_object()) {
    throw wrong_input({"http.not_json"});
  }
  return json;
}

template <class Id>
Id known_id(std::optional<Id> id, std::string_view text, const char* unknown_key) {
  if (!id) {
    throw base::Error(base::ErrorKind::not_found, {unknown_key, {{"id", text}}});
  }
  return *id;
}

}  // namespace

base::Error missing_input(std::string_view name) { return wrong_input({"http.missing", {{"name", name}}}); }

base::Error not_a_choice(std::string_view name, std::string_view choices) {
  return wrong_input({"http.not_a_choice", {{"name", name}, {"choices", choices}}});
}

template <>
library::GameId id_from(std::string_view text) {
  return known_id(library::parse_id<library::GameId>(text), text, "game.unknown");
}

template <>
library::PlayerId id_from(std::string_view text) {
  return known_id(library::parse_id<library::PlayerId>(text), text, "player.unknown");
}

template <>
library::AccountId id_from(std::string_view text) {
  return known_id(library::parse_id<library::AccountId>(text), text, "account.unknown");
}

template <>
library::PuzzleId id_from(std::string_view text) {
  return known_id(library::PuzzleId::parse(text), text, "puzzle.unknown");
}

template <>
library::ExerciseId id_from(std::string_view text) {
  return known_id(library::ExerciseId::parse(text), text, "puzzle.unknown");
}

std::optional<std::string> Parameters::text(std::string_view name) const {
  const auto found = fields_.find(name);
  return found == fields_.end() || found->second.empty() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Parameters::integer(std::string_view name, Range range) const {
  const std::optional<std::string> given = text(name);
  return given ? std::optional(in_range(base::parse_number<int>(*given), name, range)) : std::nullopt;
}

std::optional<bool> Parameters::boolean(std::string_view name) const {
  const std::optional<std::string> given = text(name);
  if (given && given != "true" && given != "false") {
    throw not_a_choice(name, "true, false");
  }
  return given ? std::optional(given == "true") : std::nullopt;
}

std::optional<game::Date> Parameters::date(std::string_view name) const {
  const std::optional<std::string> given = text(name);
  const std::optional<game::Date> value = given ? game::Date::parse(*given) : std::nullopt;
  if (given && !value) {
    throw wrong_input({"http.not_a_date", {{"name", name}}});
  }
  return value;
}

Body::Body(const Request& request) : object_(std::make_shared<const Json>(parse_object(request.body))) {}

std::vector<std::string> Body::names() const {
  std::vector<std::string> all;
  for (const auto& entry : object_->items()) {
    all.push_back(entry.key());
  }
  return all;
}

bool Body::has(std::string_view name) const { return object_->contains(name); }

const Json* Body::member(std::string_view name) const {
  const auto found = object_->find(name);
  return found == object_->end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::string> Body::text(std::string_view name) const {
  const Json* const value = member(name);
  if (value && !value->is_string()) {
    throw wrong_input({"http.not_text", {{"name", name}}});
  }
  return value ? std::optional(value->get<std::string>()) : std::nullopt;
}

std::optional<int> Body::integer(std::string_view name, Range range) const {
  const Json* const value = member(name);
  if (!value) {
    return std::nullopt;
  }
  return in_range(value->is_number_integer() ? std::optional(value->get<double>()) : std::nullopt, name, range);
}

std::optional<bool> Body::boolean(std::string_view name) const {
  const Json* const value = member(name);
  if (value && !value->is_boolean()) {
    throw not_a_choice(name, "true, false");
  }
  return value ? std::optional(value->get<bool>()) : std::nullopt;
}

std::vector<std::string> Body::texts(std::string_view name, std::size_t most) const {
  const Json* const value = member(name);
  if (!value) {
    return {};
  }
  if (!value->is_array() || value->size() > most || !std::ranges::all_of(*value, &Json::is_string)) {
    throw wrong_input({"http.not_a_list", {{"name", name}, {"most", most}}});
  }
  return value->get<std::vector<std::string>>();
}

Body Body::required_object(std::string_view name) const {
  const Json* const value = member(name);
  if (!value || !value->is_object()) {
    throw wrong_input({"http.not_an_object", {{"name", name}}});
  }
  return Body(std::shared_ptr<const Json>(object_, value));
}

}  // namespace takeback::http
