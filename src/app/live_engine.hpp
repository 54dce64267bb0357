#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "chess/history.hpp"
#include "engine/pool.hpp"
#include "facts/facts.hpp"

// Questions to the engine about the board that someone is looking at. They go ahead of bulk work, and store nothing.
namespace takeback::app {

/// The moves are in UCI. Throws base::Error if the position or one of them is not legal.
chess::History play_from(std::string_view fen, chess::Variant variant, std::span<const std::string> moves);

struct Effort {
  static constexpr int max_lines = 5;
  static constexpr int min_nodes = 1'000;
  static constexpr int max_nodes = 5'000'000;

  int lines = 3;
  int nodes = 200'000;
};

struct Evaluation {
  int depth = 0;
  std::vector<facts::Line> lines;  ///< Best first. None if the rules have ended the game.
  std::optional<chess::Ending> ending;
};

Evaluation evaluate(engine::Pool& engines, const chess::History& history, Effort effort, const std::stop_token& stop);

enum class ThreatKind : std::uint8_t { mate, material, none, check };

constexpr auto enum_names(ThreatKind /*tag*/) { return base::names("mate", "material", "none", "check"); }

/// What the opponent would win if the side to move could pass, which it cannot when it is in check.
struct Threat {
  ThreatKind kind = ThreatKind::none;
  chess::History line{chess::Position()};  ///< From the position after the pass, as far as mate or the gain.
};

Threat find_threat(engine::Pool& engines, const chess::Position& position, const std::stop_token& stop);

}  // namespace takeback::app
