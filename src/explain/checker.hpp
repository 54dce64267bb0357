#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "explain/claim.hpp"
#include "facts/facts.hpp"

// Holds claims against the board and the engine's facts. It shares no code with the detectors and the writers of
// explanations, only the rules of chess and the definitions of scores and features, so that it can catch them out.
namespace takeback::explain {

/// Whether a claim made about move `index` is true. One that the facts cannot settle is not, even if it is a denial.
bool is_true(const Claim& claim, const chess::History& history, const facts::GameFacts& facts, std::size_t index);

std::vector<Claim> false_claims(std::span<const Claim> claims, const chess::History& history,
                                const facts::GameFacts& facts, std::size_t index);

/// The kind of claim and its moves, for logs and test output.
std::string describe(const Claim& claim);

}  // namespace takeback::explain
