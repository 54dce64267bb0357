#pragma once

#include <cstdint>
#include <string_view>

namespace takeback::base {

/// The SplitMix64 step: spreads a number over all 64 bits, the same on every machine. Not for secrets.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15ULL;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31U);
}

constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t seed) {
  for (const char c : text) {
    seed = scramble(seed ^ static_cast<unsigned char>(c));
  }
  return seed;
}

}  // namespace takeback::base
