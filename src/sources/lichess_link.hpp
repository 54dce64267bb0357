#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace takeback::sources {

struct GameLink {
  bool operator==(const GameLink&) const = default;

  std::string id;
};

struct StudyLink {
  bool operator==(const StudyLink&) const = default;

  std::string id;
  std::string chapter;  ///< Empty for the whole study.
};

using LichessLink = std::variant<GameLink, StudyLink>;

/// Only ids are kept, so a pasted address is never itself requested.
std::optional<LichessLink> parse_lichess_link(std::string_view text);

}  // namespace takeback::sources
