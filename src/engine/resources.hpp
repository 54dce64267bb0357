#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace takeback::engine {

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

/// What this process may really use, which in a container is less than the machine has.
struct Resources {
  int cores = 1;
  std::uint64_t memory_bytes = 0;
};

/// The tightest limits on this process's control groups (version 1 or 2) and their ancestors.
struct CgroupLimits {
  std::optional<double> cores;
  std::optional<std::uint64_t> memory_bytes;
};

/// Reads /proc and the control group files below `root`. What cannot be read is no limit.
[[nodiscard]] CgroupLimits read_cgroup_limits(const std::string& root = "");

/// The cores in the affinity mask and the physical memory, both capped by the control groups.
[[nodiscard]] Resources available_resources();

/// How many engines to run, and how large.
struct Sizing {
  int jobs = 1;      ///< engines for bulk work
  int threads = 1;   ///< of the interactive engine
  int hash_mb = 16;  ///< of the interactive engine

  bool operator==(const Sizing&) const = default;
};

/// One bulk engine a core, as far as memory allows.
[[nodiscard]] Sizing sizing_for(const Resources& resources);

}  // namespace takeback::engine
