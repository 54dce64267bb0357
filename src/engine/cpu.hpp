#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace takeback::engine {

enum class CpuFamily : std::uint8_t { other, x86_64, arm64 };

/// What decides which build of Stockfish a processor runs fastest.
struct Cpu {
  CpuFamily family = CpuFamily::other;
  bool has_sse41_and_popcnt = false;
  bool has_avx2_and_bmi = false;
  /// AMD's processors before Zen 3 have the instruction, but take longer over it than the code that it replaces.
  bool has_fast_pext = false;
  bool has_dot_product = false;
};

Cpu this_cpu();

/// The builds that it can run, the fastest first, by the names of Stockfish's Makefile. packaging/engines makes them.
std::vector<std::string_view> stockfish_builds_for(const Cpu& cpu);

}  // namespace takeback::engine
