#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "facts/facts.hpp"
#include "training/answer.hpp"
#include "training/check.hpp"

// Stored values whose fields are named, so that later versions can add to them. Decoding gives nothing for damage.
namespace takeback::store {

/// CBOR: {"nodes": N, "positions": [{"depth": N, "confirmed": B, "lines": [[SCORE, MOVE...]...]}...]}, with scores and
/// moves in their packed forms.
std::vector<std::uint8_t> encode_facts(const facts::GameFacts& facts);
std::optional<facts::GameFacts> decode_facts(std::span<const std::uint8_t> bytes);

/// CBOR: {"nodes": N, "candidates": [LINE...], "best": LINE, "played": LINE or null, "follow_ups": [[LINE...]...]}.
std::vector<std::uint8_t> encode_check(const training::Check& check);
std::optional<training::Check> decode_check(std::span<const std::uint8_t> bytes);

/// CBOR: {"line": LINE, "best": SCORE}.
std::vector<std::uint8_t> encode_weighing(const training::Weighing& weighing);
std::optional<training::Weighing> decode_weighing(std::span<const std::uint8_t> bytes);

/// JSON: {"key": KEY, "params": {NAME: VALUE...}}.
std::string encode_message(const base::Message& message);
std::optional<base::Message> decode_message(std::string_view text);

}  // namespace takeback::store
