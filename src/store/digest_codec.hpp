#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "report/digest.hpp"

// A digest as its fields in order, each a number in base 128. A change here must raise report::digest_version.
namespace takeback::store {

std::vector<std::uint8_t> encode_digest(const report::Digest& digest);

/// Nothing if the bytes are not a digest.
std::optional<report::Digest> decode_digest(std::span<const std::uint8_t> bytes);

}  // namespace takeback::store
