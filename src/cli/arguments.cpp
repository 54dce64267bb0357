#include "cli/arguments.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace takeback::cli {

void Arguments::set(std::string_view name, std::vector<std::string> values) {
  values_[std::string(name)] = std::move(values);
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto all = texts(name);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::optional<int> Arguments::number(std::string_view name, int least, int most) const {
  const auto given = text(name);
  const auto number = given ? base::parse_number<int>(*given) : std::nullopt;
  if (given && (!number || *number < least || *number > most)) {
    refuse(name, most == std::numeric_limits<int>::max() ? fmt::format("{}, {}, …", least, least + 1)
                                                         : fmt::format("{}–{}", least, most));
  }
  return number;
}

std::optional<game::Date> Arguments::date(std::string_view name) const {
  const auto given = text(name);
  const auto date = given ? game::Date::parse(*given) : std::nullopt;
  if (given && !date) {
    refuse(name, "2025, 2025-03, 2025-03-09");
  }
  return date;
}

void Arguments::refuse(std::string_view name, std::string_view expected) const {
  throw base::Error(base::ErrorKind::usage,
                    {"cli.wrong_value", {{"name", name}, {"value", required(name)}, {"expected", expected}}});
}

}  // namespace takeback::cli
