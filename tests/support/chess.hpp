#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "game/game.hpp"

// Short ways to write chess in a test. Each throws on a typing error.
namespace takeback::test {

chess::Square square(std::string_view name);
chess::Position position(std::string_view fen, chess::Variant variant = chess::Variant::standard);
chess::Move move(const chess::Position& position, std::string_view san);

/// Plays SAN separated by spaces, such as "e4 e5 Nf3".
chess::History history(std::string_view sans, const chess::Position& start = {});
game::Game game_of(std::string_view sans, const chess::Position& start = {});

/// The moves as SAN separated by spaces.
std::string sans(const chess::History& history);

/// Random legal moves, the same for the same seed. Stops early at mate or stalemate.
chess::History random_history(std::uint64_t seed, std::size_t plies, const chess::Position& start = {});
chess::Position random_chess960_start(std::uint64_t seed);

}  // namespace takeback::test

namespace takeback::base {
std::ostream& operator<<(std::ostream& out, const Message& message);
}

namespace takeback::chess {
std::ostream& operator<<(std::ostream& out, Square square);
std::ostream& operator<<(std::ostream& out, Move move);
std::ostream& operator<<(std::ostream& out, const Position& position);
std::ostream& operator<<(std::ostream& out, RelativeScore score);
std::ostream& operator<<(std::ostream& out, Score score);
}  // namespace takeback::chess
