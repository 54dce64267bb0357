#pragma once

#include <cstdint>

namespace takeback::base {

/// The SplitMix64 step: spreads a number over all 64 bits, the same on every machine. Not for secrets.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15ULL;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31U);
}

}  // namespace takeback::base
