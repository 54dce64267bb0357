#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "game/date.hpp"

namespace takeback::cli {

/// What was given for a command's parameters, by their names. A value of the wrong form is refused as wrong usage.
class Arguments {
public:
  void set(std::string_view name, std::vector<std::string> values);

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  /// For a parameter that is required.
  [[nodiscard]] std::string required(std::string_view name) const { return text(name).value_or(""); }

  [[nodiscard]] std::optional<int> number(std::string_view name, int least,
                                          int most = std::numeric_limits<int>::max()) const;
  [[nodiscard]] std::optional<game::Date> date(std::string_view name) const;

  template <base::NamedEnum Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view name) const {
    const auto given = text(name);
    const auto chosen = given ? base::parse_enum<Enum>(*given) : std::nullopt;
    if (given && !chosen) {
      refuse(name, base::list_names<Enum>());
    }
    return chosen;
  }

  [[noreturn]] void refuse(std::string_view name, std::string_view expected) const;

private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace takeback::cli
