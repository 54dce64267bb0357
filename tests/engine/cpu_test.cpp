#include "engine/cpu.hpp"

#include <string>

#include <gmock/gmock.h>

#include "support/paths.hpp"

namespace takeback::engine {
namespace {

constexpr Cpu haswell{
    .family = CpuFamily::x86_64, .has_sse41_and_popcnt = true, .has_avx2_and_bmi = true, .has_fast_pext = true};
constexpr Cpu cortex_a76{.family = CpuFamily::arm64, .has_dot_product = true};

TEST(CpuBuilds, TheFastestComesFirstAndThePlainestLast) {
  using testing::ElementsAre;
  EXPECT_THAT(stockfish_builds_for(haswell),
              ElementsAre("x86-64-bmi2", "x86-64-avx2", "x86-64-sse41-popcnt", "x86-64"));
  EXPECT_THAT(stockfish_builds_for(cortex_a76), ElementsAre("armv8-dotprod", "armv8"));
  EXPECT_THAT(stockfish_builds_for({.family = CpuFamily::arm64}), ElementsAre("armv8"));
  EXPECT_THAT(stockfish_builds_for({}), testing::IsEmpty());
}

TEST(CpuBuilds, AMissingInstructionRulesOutEveryLevelAboveIt) {
  const auto best_without = [](bool Cpu::* feature) {
    Cpu cpu = haswell;
    cpu.*feature = false;
    return stockfish_builds_for(cpu).front();
  };
  EXPECT_EQ(best_without(&Cpu::has_fast_pext), "x86-64-avx2");
  EXPECT_EQ(best_without(&Cpu::has_avx2_and_bmi), "x86-64-sse41-popcnt");
  EXPECT_EQ(best_without(&Cpu::has_sse41_and_popcnt), "x86-64");
}

TEST(CpuBuilds, AreThoseThatThePackageHas) {
  const std::string script = test::read_file(test::source_path("packaging/engines"));
  for (const Cpu& cpu : {haswell, cortex_a76}) {
    std::string levels;
    for (const std::string_view build : stockfish_builds_for(cpu)) {
      levels.insert(0, std::string(build) + (levels.empty() ? "" : " "));
    }
    EXPECT_THAT(script, testing::HasSubstr("levels=(" + levels + ")"));
  }
}

}  // namespace
}  // namespace takeback::engine
