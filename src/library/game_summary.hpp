#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "game/game.hpp"
#include "library/analysis.hpp"
#include "library/ids.hpp"

namespace takeback::library {

struct OpeningName {
  bool operator==(const OpeningName&) const = default;

  std::string eco;
  std::string name;
};

/// How well one side played. Unknown without an analysis.
struct Performance {
  bool operator==(const Performance&) const = default;

  std::optional<double> accuracy;
  std::optional<int> errors;
};

/// A game as a list shows it.
struct GameSummary {
  GameId id{};
  game::Header header;
  chess::Variant variant = chess::Variant::standard;
  int plies = 0;
  std::optional<OpeningName> opening;
  std::optional<chess::Color> player_color;  ///< The side of the player asked for, or else of the game's known player.
  chess::ByColor<Performance> performance;
  std::optional<Provenance> analysis;
  std::optional<base::Message> failure;  ///< Why its analysis failed.
};

struct GamePage {
  std::vector<GameSummary> games;
  int total = 0;  ///< Over all pages.
};

}  // namespace takeback::library
