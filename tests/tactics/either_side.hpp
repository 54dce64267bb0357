#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "tactics/line.hpp"

namespace takeback::tactics {

/// Runs a test twice: as it is written, with White as the solver, and with the board and the colours turned over.
class EitherSide : public testing::TestWithParam<chess::Color> {
protected:
  /// The moves are SAN. If Black is to move in the FEN, the first is the lead-in.
  static Line line(std::string_view fen, std::string_view sans);
  /// Names separated by spaces.
  static chess::Bitboard squares(std::string_view names);
};

inline auto both_sides() { return testing::Values(chess::Color::white, chess::Color::black); }

inline std::string side_name(const testing::TestParamInfo<chess::Color>& info) {
  return std::string(base::name_of(info.param));
}

}  // namespace takeback::tactics
