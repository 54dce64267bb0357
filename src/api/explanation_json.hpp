#pragma once

#include <optional>
#include <span>

#include "api/json.hpp"
#include "explain/explain.hpp"

namespace takeback::api {

Json motifs_json(std::span<const tactics::Motif> motifs);

/// `position` is the one before the move.
Json explanations_json(const chess::Position& position, const std::optional<explain::Explanation>& why_bad,
                       const std::optional<explain::Explanation>& why_best, const text::Catalogue& catalogue);

}  // namespace takeback::api
