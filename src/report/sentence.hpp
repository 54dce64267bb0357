#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "report/catalogue.hpp"
#include "tactics/motif.hpp"

namespace takeback::report {

/// A message that may mention things by their names, which are messages themselves.
struct Sentence {
  struct Name {
    bool operator==(const Name&) const = default;

    std::string placeholder;
    base::Message message;
  };

  Sentence() = default;
  Sentence(std::string key, std::vector<base::Param> params = {}) : message{std::move(key), std::move(params)} {}

  [[nodiscard]] Sentence naming(std::string placeholder, const Sentence& name) && {
    names.push_back({std::move(placeholder), name.message});
    return std::move(*this);
  }

  bool operator==(const Sentence&) const = default;

  base::Message message;
  std::vector<Name> names;
};

/// The text for an enum's value, under a key such as "phase.opening".
Sentence word(std::string_view group, base::NamedEnum auto value, std::vector<base::Param> params = {}) {
  return {std::string(group) + '.' + std::string(base::name_of(value)), std::move(params)};
}

/// For what no catalogue translates, such as the name of an opening.
Sentence verbatim(std::string_view text);

/// Lichess's "mateIn2" is "mate_in_2" in the catalogues.
std::string motif_key(tactics::Motif motif);
Sentence motif_name(tactics::Motif motif);

/// "This needs 2 more games with clocks."
Sentence needs(int count, Sample sample);

/// A rate for a sentence: for every 100, to a tenth.
double per_hundred(double rate);

}  // namespace takeback::report
