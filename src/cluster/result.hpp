#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "base/enum_names.hpp"
#include "cluster/report.hpp"
#include "facts/facts.hpp"

namespace takeback::cluster {

struct Result {
  bool operator==(const Result&) const = default;

  WorkerIdentity worker;
  double seconds = 0;
  facts::GameFacts facts;
};

enum class Flaw : std::uint8_t {
  unreadable,
  other_kit,
  other_game,
  incomplete,    ///< A position is missing, or has no line.
  illegal_move,  ///< In a line.
  implausible,   ///< It goes against the rules or against itself, or a number is out of all range.
};

constexpr auto enum_names(Flaw /*tag*/) {
  return base::names("unreadable", "other_kit", "other_game", "incomplete", "illegal_move", "implausible");
}

struct Rejection {
  Flaw flaw;
  WorkerIdentity worker;  ///< Empty if even that is unreadable.
};

std::string encode_result(const JobId& job, chess::Variant variant, const Result& result);

/// Checks all that can be checked without an engine. `history` is that of the job's game.
tl::expected<Result, Rejection> decode_result(std::string_view text, const JobId& job, const chess::History& history,
                                              const Kit& kit);

}  // namespace takeback::cluster
