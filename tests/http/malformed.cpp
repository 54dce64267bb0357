#include "http/malformed.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "http/api_server.hpp"
#include "http/contract.hpp"

namespace takeback::test {
namespace {

using nlohmann::json;
using Texts = std::vector<std::string>;

const Texts& odd_texts() {
  using namespace std::string_literals;
  // clang-format off
  static const Texts texts{
      "", " ", "0", "-1", "2", "999", "2147483647", "-2147483648", "2147483648", "9223372036854775807",
      "99999999999999999999999", "1.5", "1e999", "NaN", "0x10", "true", "null", "[]", "1,2", ",",
      "1-0", "1--4", "1-999", "1-2147483647", "999-1", "1-", "-", "--help", "2-1",
      "0000-00-00", "2025-02-30", "9999-12-31", "0001", "2025.??.??", "25:61",
      "' OR 1=1; --", "\"", "%", "_", "\\", "{0} {", "%s%n", "<b>x</b>", "..", "../../x", "/", "a/b/c/d",
      "a\0b"s, "a\r\nX-Header: 1", "\x1b[31m", "\xff\xfe", "\xed\xa0\x80", "\xf0\x9f\x90\xb4", "İß\u202e\u202c",
      std::string(5000, 'a'), "a1a1", "e2e9", "0000", "e7e8k", "O-O", "e2e4 e2e4",
      "8/8/8/8/8/8/8/8 w - - 0 1", "k7/8/8/8/8/8/8/K7 w", "k7/1Q6/K7/8/8/8/8/8 b", "k7/8/1Q6/8/8/8/8/K7 b",
      "kK6/8/8/8/8/8/8/8 w", "k6P/8/8/8/8/8/8/K7 w KQkq e3 -1 0", "k7/8/8/8/8/8/8/KR6 w - - 2147483647 2147483647"};
  // clang-format on
  return texts;
}

/// As JSON text, since some of them no JSON value could hold.
const Texts& odd_values() {
  static const Texts values = [] {
    // clang-format off
    Texts all{"null", "true", "0", "-1", "1.5", "1e308", "1e999", "2147483647", "-2147483648", "4294967296",
              "18446744073709551616", "[]", "[null]", "[[]]", "[1]", R"([""])", "{}", R"({"": {}})", R"("\ud800")",
              "\"\xff\"", std::string(40, '[') + std::string(40, ']')};
    // clang-format on
    for (const std::string& text : odd_texts()) {
      all.push_back(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
    }
    return all;
  }();
  return values;
}

const Texts& odd_bodies() {
  using namespace std::string_literals;
  // clang-format off
  static const Texts bodies{
      "", "{", "null", "[]", "7", "{}", "{} {}", R"({"unknown": 1})", "a=1&b=2", "\0\0\0"s, "\xff\xfe{\0"s,
      std::string(100'000, '['), std::string(300'000, ' '), "\x1f\x8b\x08\0broken"s, "PK\x03\x04 broken",
      "[White \"", "1. e4 (((((( {", "[FEN \"k7/8\"]\n\n1. e4 *", R"({"games": [{"pgn": 1}]})", "a,b,c,d,e,f,g,h\n,,"};
  // clang-format on
  return bodies;
}

template <class Item>
const Item& any_of(const std::vector<Item>& items, std::mt19937& random) {
  return items[random() % items.size()];
}

Texts some_of(const Texts& texts, std::size_t count, std::mt19937& random) {
  Texts chosen;
  std::ranges::sample(texts, std::back_inserter(chosen), static_cast<std::ptrdiff_t>(count), random);
  return chosen;
}

/// What the file cannot say: which texts name something. The first entry that fits counts.
std::string known_text(const std::string& operation, const std::string& name) {
  static const std::vector<std::array<std::string_view, 3>> known{
      {"/endgames/", "id", "1"},
      {"/endgames/", "move", "d4d5"},
      {"/exercises/", "id", "1-4"},
      {"/puzzles/", "id", "1-4"},
      {"/drills/", "id", "elephant-defend"},
      {"/drills/", "move", "e2e3"},
      {"/traps/", "id", "elephant"},
      {"/merge", "player", "2"},
      {"", "position", "taking_opposition"},
      {"", "fen", "8/4k3/8/8/3KP3/8/8/8 w - - 0 1"},
      {"", "move", "b8c6"},
      {"", "figure", "results/score/player"},
      {"", "name", "Cy"},
      {"", "username", "alice"},
  };
  const auto found = std::ranges::find_if(
      known, [&](const auto& entry) { return operation.find(entry[0]) != std::string::npos && entry[1] == name; });
  return found == known.end() ? "1" : std::string((*found)[2]);
}

/// With `whole`, an object has its optional members too.
json plausible_value(const std::string& operation, const std::string& name, const json& schema, bool whole,
                     std::mt19937& random) {
  for (const char* const choice : {"oneOf", "anyOf"}) {
    if (schema.contains(choice)) {
      return plausible_value(operation, name, any_of(schema[choice].get<std::vector<json>>(), random), whole, random);
    }
  }
  if (schema.contains("enum")) {
    return any_of(schema["enum"].get<std::vector<json>>(), random);
  }
  const json types = schema.value("type", json("string"));
  const std::string type = types.is_array() ? types[0] : types;
  if (type == "object") {
    json object = json::object();
    const Texts required = schema.value("required", Texts());
    const json properties = schema.value("properties", json::object());
    for (const auto& [key, member] : properties.items()) {
      if (whole || std::ranges::count(required, key) > 0 || random() % 4 == 0) {
        object[key] = plausible_value(operation, key, member, whole, random);
      }
    }
    return object;
  }
  if (type == "array") {
    return whole ? json::array({plausible_value(operation, name, schema.value("items", json::object()), whole, random)})
                 : json::array();
  }
  if (type == "integer" || type == "number") {
    return schema.value("minimum", 1);
  }
  if (type == "boolean") {
    return true;
  }
  return schema.value("format", "") == "date" ? "2025-03-01" : known_text(operation, name);
}

void list_places(const json& value, const json::json_pointer& at, std::vector<json::json_pointer>& places) {
  if (value.is_structured()) {
    for (const auto& [key, member] : value.items()) {
      places.push_back(at / key);
      list_places(member, at / key, places);
    }
  }
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain = base::is_lower(base::to_lower(c)) || base::is_digit(c) || c == '-';
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

class CallMaker {
public:
  CallMaker(const std::string& operation, std::mt19937& random)
      : operation_(operation), described_(description_of(operation)), random_(&random) {}

  [[nodiscard]] const json& parameters() const { return described_["parameters"]; }
  [[nodiscard]] bool takes_body() const { return described_["requestBody"].contains("content"); }

  /// Null if the body is not JSON.
  [[nodiscard]] json json_body(bool whole) const {
    const json::json_pointer schema("/requestBody/content/application~1json/schema");
    return described_.contains(schema) ? plausible_value(operation_, "", described_[schema], whole, *random_) : json();
  }

  [[nodiscard]] std::string body() const {
    const json object = json_body(false);
    return object.is_null() ? std::string(takes_body() ? two_games : "") : object.dump();
  }

  /// The spoiled parameter has that text, and the others are plausible.
  [[nodiscard]] Call call(std::string body, const json& spoiled = {}, const std::string& text = "") const {
    std::string path = operation_.substr(operation_.find(' ') + 1);
    std::string query;
    for (const json& parameter : parameters()) {
      const std::string name = parameter["name"];
      const json value = plausible_value(operation_, name, parameter["schema"], false, *random_);
      const std::string plain = value.is_string() ? value.get<std::string>() : value.dump();
      const std::string given = percent_encoded(parameter == spoiled ? text : plain);
      if (parameter["in"] == "path") {
        path.replace(path.find('{' + name + '}'), name.size() + 2, given);
      } else if (parameter == spoiled || parameter.value("required", false) || (*random_)() % 12 == 0) {
        query += fmt::format("{}{}={}", query.empty() ? '?' : '&', name, given);
      }
    }
    return {operation_.substr(0, operation_.find(' ')), path + query, std::move(body)};
  }

private:
  std::string operation_;
  json described_;
  std::mt19937* random_;
};

void add_spoiled_members(const CallMaker& maker, std::size_t ways, std::mt19937& random, std::vector<Call>& calls) {
  const json whole = maker.json_body(true);
  std::vector<json::json_pointer> places;
  list_places(whole, json::json_pointer(), places);
  constexpr std::string_view hole = R"("@hole@")";
  for (const json::json_pointer& place : places) {
    for (const std::string& value : some_of(odd_values(), 2 * ways, random)) {
      json body = maker.json_body(false);
      body[place] = json::parse(hole);
      std::string text = body.dump();
      calls.push_back(maker.call(text.replace(text.find(hole), hole.size(), value)));
    }
  }
}

}  // namespace

Call plausible_call(const std::string& operation, std::mt19937& random) {
  const CallMaker maker(operation, random);
  return maker.call(maker.body());
}

std::vector<Call> malformed_calls(const std::string& operation, std::size_t ways, std::mt19937& random) {
  const CallMaker maker(operation, random);
  std::vector<Call> calls;
  for (const json& parameter : maker.parameters()) {
    for (const std::string& text : some_of(odd_texts(), parameter["in"] == "path" ? 3 * ways : ways, random)) {
      calls.push_back(maker.call(maker.body(), parameter, text));
    }
  }
  add_spoiled_members(maker, ways, random, calls);
  for (const std::string& body : some_of(odd_bodies(), maker.takes_body() ? 2 * ways : 1, random)) {
    calls.push_back(maker.call(body));
  }
  for (const char* const header : {"Time-Zone", "Accept-Language", "Accept-Encoding", "Range"}) {
    calls.push_back(maker.call(maker.body()));
    const std::string& text = any_of(odd_texts(), random);
    calls.back().headers.push_back(fmt::format("{}: {}", header, text.substr(0, text.find('\r'))));
  }
  return calls;
}

}  // namespace takeback::test
