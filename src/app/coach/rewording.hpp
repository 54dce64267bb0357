#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>

#include "app/coach/model_text.hpp"
#include "app/explain.hpp"
#include "app/games.hpp"

// A move's explanation in a model's words.
namespace takeback::app {

enum class Reason : std::uint8_t { why_bad, why_best };

constexpr auto enum_names(Reason /*tag*/) { return base::names("why_bad", "why_best"); }

const std::optional<explain::Explanation>& explanation_of(const explain::Commentary& commentary, Reason reason);

/// Plies count from 1. One that the game lacks is a base::Error.
ExplainedMove explained_ply(const GameReview& game, int ply);

struct Rewording {
  Reason reason = Reason::why_bad;
  explain::Explanation rule;
  ModelText model;
};

/// A move without that explanation is a base::Error.
Rewording reword(const Settings& settings, const ExplainedMove& move, Reason reason, std::string_view language,
                 const std::stop_token& stop = {});

}  // namespace takeback::app
