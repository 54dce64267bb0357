#include "engine/cpu.hpp"

#include <initializer_list>

#ifdef __aarch64__
#include <sys/auxv.h>
#endif

namespace takeback::engine {
namespace {

struct Level {
  std::string_view build;
  bool is_supported;
};

/// A level also uses all that those before it do, and a virtual machine may hide any one of those.
std::vector<std::string_view> builds_within(std::initializer_list<Level> levels) {
  std::vector<std::string_view> builds;
  for (const Level& level : levels) {
    if (!level.is_supported) {
      break;
    }
    builds.insert(builds.begin(), level.build);
  }
  return builds;
}

}  // namespace

Cpu this_cpu() {
#ifdef __x86_64__
  // NOLINTBEGIN(readability-implicit-bool-conversion): GCC's built-ins give an int, and Clang's a bool
  return {.family = CpuFamily::x86_64,
          .has_sse41_and_popcnt =
              __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt"),
          .has_avx2_and_bmi = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"),
          .has_fast_pext =
              __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h")};
  // NOLINTEND(readability-implicit-bool-conversion)
#elif defined(__aarch64__)
  return {.family = CpuFamily::arm64, .has_dot_product = (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0};
#else
  return {};
#endif
}

std::vector<std::string_view> stockfish_builds_for(const Cpu& cpu) {
  switch (cpu.family) {
    case CpuFamily::x86_64:
      return builds_within({{"x86-64", true},
                            {"x86-64-sse41-popcnt", cpu.has_sse41_and_popcnt},
                            {"x86-64-avx2", cpu.has_avx2_and_bmi},
                            {"x86-64-bmi2", cpu.has_fast_pext}});
    case CpuFamily::arm64: return builds_within({{"armv8", true}, {"armv8-dotprod", cpu.has_dot_product}});
    case CpuFamily::other: break;
  }
  return {};
}

}  // namespace takeback::engine
