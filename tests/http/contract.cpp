#include "http/contract.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <string_view>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "base/strings.hpp"
#include "support/paths.hpp"

namespace takeback::test {
namespace {

using nlohmann::json;
using Breaches = std::vector<std::string>;

const json& description() {
  static const json file = json::parse(read_file(source_path("api/openapi.json")));
  return file;
}

const json& dereference(const json& node) {
  return node.contains("$ref") ? description().at(json::json_pointer(node["$ref"].get<std::string>().substr(1))) : node;
}

/// The same, with references written out, and with objects that allow no further fields.
json closed_schema(const json& node) {
  if (node.contains("$ref")) {
    return closed_schema(dereference(node));
  }
  json schema = node;
  if (!node.is_structured()) {
    return schema;
  }
  for (json& child : schema) {
    child = closed_schema(child);
  }
  if (schema.contains("allOf")) {
    json merged = {{"type", "object"}};
    for (const json& part : schema["allOf"]) {
      merged["properties"].update(part.at("properties"));
      std::ranges::copy(part.at("required"), std::back_inserter(merged["required"]));
    }
    schema = merged;
  }
  if (schema.contains("properties") && !schema.contains("additionalProperties")) {
    schema["additionalProperties"] = false;
  }
  if (schema.contains("format") && schema.value("type", json()) == json::array({"string", "null"})) {
    // Valijson would hold a null to the format of a string.
    return {{"anyOf", json::array({{{"type", "null"}}, schema})}};
  }
  return schema;
}

void validate(const json& value, const json& schema, const std::string& what, Breaches& found) {
  using valijson::adapters::NlohmannJsonAdapter;
  const json closed = closed_schema(schema);
  valijson::Schema parsed;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(closed), parsed);
  valijson::ValidationResults results;
  if (valijson::Validator().validate(parsed, NlohmannJsonAdapter(value), &results)) {
    return;
  }
  for (const auto& error : results) {
    std::string place = what;
    for (const std::string& step : error.context) {
      place += step;
    }
    found.push_back(place + ": " + error.description);
  }
}

const std::map<std::string, json>& operations() {
  static const auto by_name = [] {
    std::map<std::string, json> all;
    for (const auto& [path, item] : description().at("paths").items()) {
      const std::string root = item.value("servers", description().at("servers")).at(0).at("url");
      for (const auto& [method, operation] : item.items()) {
        if (operation.contains("responses")) {
          std::string name = method;
          std::ranges::transform(name, name.begin(), [](char c) { return base::to_upper(c); });
          all.emplace(name.append(" ").append(root == "/" ? "" : root).append(path), operation);
        }
      }
    }
    return all;
  }();
  return by_name;
}

void check_request(const json& operation, const Call& call, Breaches& found) {
  const json parameters = operation.value("parameters", json::array());
  const std::vector<std::string_view> target = base::split(call.target, '?');
  for (const std::string_view pair :
       target.size() > 1 ? base::split(target[1], '&') : std::vector<std::string_view>()) {
    const std::string name(pair.substr(0, pair.find('=')));
    if (std::ranges::none_of(parameters, [&](const json& known) { return dereference(known).at("name") == name; })) {
      found.push_back("the parameter " + name + " is not documented");
    }
  }
  const json::json_pointer schema("/requestBody/content/application~1json/schema");
  if (operation.contains(schema) && !call.body.empty()) {
    validate(json::parse(call.body), operation.at(schema), "request", found);
  }
}

void check_reply(const json& responses, const Reply& reply, Breaches& found) {
  const std::string status = std::to_string(reply.status);
  const json content = dereference(responses.value(status, responses.at("default"))).value("content", json::object());
  const auto header = reply.headers.find("content-type");
  const std::string type = header == reply.headers.end() ? "" : header->second.substr(0, header->second.find(';'));
  if (content.empty() ? !reply.body.empty() : !content.contains(type)) {
    found.push_back("status " + status + " with the type '" + type + "' is not documented");
  } else if (type == "application/json" || type == "application/problem+json") {
    validate(reply.json(), content.at(type).at("schema"), "reply", found);
  }
}

}  // namespace

std::set<std::string> documented_operations() {
  std::set<std::string> names;
  for (const auto& [name, operation] : operations()) {
    names.insert(name);
  }
  return names;
}

json description_of(const std::string& operation) {
  json described = operations().at(operation);
  described["parameters"] = closed_schema(described.value("parameters", json::array()));
  described["requestBody"] = closed_schema(described.value("requestBody", json::object()));
  return described;
}

std::string operation_of(const Call& call) {
  const std::string asked = call.method + " " + call.target.substr(0, call.target.find('?'));
  const auto fits = [](std::string_view part, std::string_view given) {
    return part == given || part.starts_with('{');
  };
  for (const auto& [name, operation] : operations()) {
    if (std::ranges::equal(base::split(name, '/'), base::split(asked, '/'), fits)) {
      return name;
    }
  }
  return "";
}

std::vector<std::string> breaches(const Call& call, const Reply& reply) {
  const auto operation = operations().find(operation_of(call));
  if (operation == operations().end()) {
    return {"the operation is not documented"};
  }
  Breaches found;
  if (reply.status < 400) {
    check_request(operation->second, call, found);
  }
  check_reply(operation->second.at("responses"), reply, found);
  return found;
}

}  // namespace takeback::test
