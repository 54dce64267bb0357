#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/strings.hpp"

// Ids count up in the order of arrival, and are never used twice. Outside the program they are opaque text.
namespace takeback::library {

enum class GameId : std::int64_t {};
enum class PlayerId : std::int64_t {};
enum class AccountId : std::int64_t {};

template <class T>
concept Id = std::same_as<T, GameId> || std::same_as<T, PlayerId> || std::same_as<T, AccountId>;

std::string to_string(Id auto id) { return std::to_string(static_cast<std::int64_t>(id)); }

template <Id T>
std::optional<T> parse_id(std::string_view text) {
  const auto number = base::parse_number<std::int64_t>(text);
  return number ? std::optional(T{*number}) : std::nullopt;
}

/// The position in a game before one of its moves. It outlives any analysis, so the user's work is keyed by it.
struct PuzzleId {
  static std::optional<PuzzleId> parse(std::string_view text) {
    const auto dash = text.find('-');
    const auto game = parse_id<GameId>(text.substr(0, dash));
    const auto ply = dash == std::string_view::npos ? std::nullopt : base::parse_number<int>(text.substr(dash + 1));
    return game && ply ? std::optional(PuzzleId{*game, *ply}) : std::nullopt;
  }

  bool operator==(const PuzzleId&) const = default;

  GameId game{};
  int ply = 0;  ///< Of the move, from 1.
};

inline std::string to_string(PuzzleId id) { return to_string(id.game) + "-" + std::to_string(id.ply); }

}  // namespace takeback::library
