#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/enum_names.hpp"
#include "base/error.hpp"
#include "game/date.hpp"
#include "http/json.hpp"
#include "http/request.hpp"
#include "library/ids.hpp"

// Typed readers of what a request brings. A value that is absent gives nothing; a wrong one is a base::Error that names
// it and says what was expected.
namespace takeback::http {

struct Range {
  int least = std::numeric_limits<int>::min();
  int most = std::numeric_limits<int>::max();
};

base::Error missing_input(std::string_view name);
base::Error not_a_choice(std::string_view name, std::string_view choices);

/// An id is opaque, so text that is none is not wrong: it names nothing.
template <class Id>
Id id_from(std::string_view text);

/// What the query, the path and a JSON body have in common: named values that can be read as text.
class Inputs {
public:
  virtual ~Inputs() = default;

  [[nodiscard]] virtual std::optional<std::string> text(std::string_view name) const = 0;

  [[nodiscard]] std::string required_text(std::string_view name) const { return required(text(name), name); }

  template <base::NamedEnum Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view name) const {
    const std::optional<std::string> given = text(name);
    const std::optional<Enum> value = given ? base::parse_enum<Enum>(*given) : std::nullopt;
    if (given && !value) {
      throw not_a_choice(name, base::list_names<Enum>());
    }
    return value;
  }

  template <base::NamedEnum Enum>
  [[nodiscard]] Enum required_choice(std::string_view name) const {
    return required(choice<Enum>(name), name);
  }

  template <class Id>
  [[nodiscard]] std::optional<Id> id(std::string_view name) const {
    const std::optional<std::string> given = text(name);
    return given ? std::optional(id_from<Id>(*given)) : std::nullopt;
  }

protected:
  template <class Value>
  static Value required(std::optional<Value> value, std::string_view name) {
    if (!value) {
      throw missing_input(name);
    }
    return std::move(*value);
  }
};

/// The parameters of the query or the path. An empty one counts as absent, since that is how forms send it.
class Parameters final : public Inputs {
public:
  explicit Parameters(const Fields& fields) : fields_(fields) {}

  [[nodiscard]] std::optional<std::string> text(std::string_view name) const override;
  [[nodiscard]] std::optional<int> integer(std::string_view name, Range range) const;
  [[nodiscard]] std::optional<bool> boolean(std::string_view name) const;
  [[nodiscard]] std::optional<game::Date> date(std::string_view name) const;

private:
  const Fields& fields_;
};

/// The members of a JSON object. Null counts as absent, and an empty body as an empty object.
class Body final : public Inputs {
public:
  explicit Body(const Request& request);

  /// Whether the member is there, even as null.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;

  [[nodiscard]] std::optional<std::string> text(std::string_view name) const override;
  [[nodiscard]] std::optional<int> integer(std::string_view name, Range range = {}) const;
  [[nodiscard]] std::optional<bool> boolean(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name, std::size_t most) const;
  [[nodiscard]] Body required_object(std::string_view name) const;

private:
  explicit Body(std::shared_ptr<const Json> object) : object_(std::move(object)) {}

  [[nodiscard]] const Json* member(std::string_view name) const;

  std::shared_ptr<const Json> object_;
};

/// The id that stands for `{id}` in the route's pattern.
template <class Id>
Id path_id(const Request& request) {
  return id_from<Id>(request.path_parameters.at("id"));
}

}  // namespace takeback::http
