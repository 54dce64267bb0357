#include "engine/resources.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <sstream>
#include <string_view>
#include <thread>
#include <vector>

#include <sched.h>
#include <unistd.h>

namespace takeback::engine {
namespace {

// Stockfish 17 holds about 280 MB, most of it networks, and more while it loads them.
constexpr std::uint64_t memory_per_engine = 340 * mebibyte;
constexpr std::uint64_t memory_for_program = 200 * mebibyte;
// The rest is left to whatever else the machine runs.
constexpr double memory_share = 0.75;
// An interactive search lasts about a second, which is too short for more to help.
constexpr int max_threads = 4;
constexpr std::uint64_t min_hash_mb = 16;
constexpr std::uint64_t max_hash_mb = 128;
constexpr std::uint64_t memory_per_hash_mb = 32 * mebibyte;

// Version 2 has one hierarchy for all controllers, listed without a name.
constexpr std::string_view unified_hierarchy;

bool lists_controller(const std::string& list, std::string_view controller) {
  return (',' + list + ',').find(',' + std::string(controller) + ',') != std::string::npos;
}

// Lines of /proc/self/cgroup read "ID:CONTROLLERS:PATH".
std::optional<std::string> own_group(const std::string& root, std::string_view controller) {
  std::ifstream file(root + "/proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string path;
  while (std::getline(file, id, ':') && std::getline(file, controllers, ':') && std::getline(file, path)) {
    if (lists_controller(controllers, controller)) {
      return path;
    }
  }
  return std::nullopt;
}

struct CgroupMount {
  std::string group;  // the group that shows at the mount point
  std::string point;
};

// Lines of /proc/self/mountinfo read "ID PARENT DEVICE ROOT POINT ... - TYPE SOURCE OPTIONS".
std::optional<CgroupMount> find_mount(const std::string& root, std::string_view controller) {
  std::ifstream file(root + "/proc/self/mountinfo");
  for (std::string line; std::getline(file, line);) {
    std::istringstream fields(line);
    CgroupMount mount;
    std::string field;
    fields >> field >> field >> field >> mount.group >> mount.point;
    while (fields >> field && field != "-") {
    }
    std::string type;
    std::string options;
    fields >> type >> field >> options;
    if (controller == unified_hierarchy ? type == "cgroup2"
                                        : type == "cgroup" && lists_controller(options, controller)) {
      return mount;
    }
  }
  return std::nullopt;
}

// The folder of our own group and those of its visible ancestors, whose limits bind us too.
std::vector<std::string> group_folders(const std::string& root, std::string_view controller) {
  const auto group = own_group(root, controller);
  const auto mount = find_mount(root, controller);
  if (!group || !mount) {
    return {};
  }

  std::vector<std::string> folders{root + mount->point};
  if (!group->starts_with(mount->group)) {
    return folders;
  }
  std::istringstream below(group->substr(mount->group.size()));
  for (std::string name; std::getline(below, name, '/');) {
    if (!name.empty()) {
      folders.push_back(folders.back() + '/' + name);
    }
  }
  return folders;
}

// "No limit" is spelled "max" or -1, and neither is a positive number.
std::optional<std::uint64_t> read_limit(const std::string& path, int skipped_fields = 0) {
  std::ifstream file(path);
  for (std::string field; skipped_fields > 0; --skipped_fields) {
    file >> field;
  }
  std::int64_t limit = 0;
  if (file >> limit && limit > 0) {
    return limit;
  }
  return std::nullopt;
}

std::optional<double> cores_of(std::optional<std::uint64_t> quota, std::optional<std::uint64_t> period) {
  if (!quota || !period) {
    return std::nullopt;
  }
  return static_cast<double>(*quota) / static_cast<double>(*period);
}

template <typename T>
void tighten(std::optional<T>& limit, const std::optional<T>& other) {
  if (other && (!limit || *other < *limit)) {
    limit = other;
  }
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t mask{};
  if (sched_getaffinity(0, sizeof mask, &mask) == 0) {
    return CPU_COUNT(&mask);
  }
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace

CgroupLimits read_cgroup_limits(const std::string& root) {
  CgroupLimits limits;
  for (const auto& folder : group_folders(root, unified_hierarchy)) {
    tighten(limits.cores, cores_of(read_limit(folder + "/cpu.max"), read_limit(folder + "/cpu.max", 1)));
    tighten(limits.memory_bytes, read_limit(folder + "/memory.max"));
    tighten(limits.memory_bytes, read_limit(folder + "/memory.high"));
  }
  for (const auto& folder : group_folders(root, "cpu")) {
    tighten(limits.cores,
            cores_of(read_limit(folder + "/cpu.cfs_quota_us"), read_limit(folder + "/cpu.cfs_period_us")));
  }
  for (const auto& folder : group_folders(root, "memory")) {
    tighten(limits.memory_bytes, read_limit(folder + "/memory.limit_in_bytes"));
  }
  return limits;
}

Resources available_resources() {
  Resources resources{.cores = usable_cores(),
                      .memory_bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                                      static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE))};
  const CgroupLimits limits = read_cgroup_limits();
  // Rounding up: two engines use a quota of 1.5 cores in full, and one does not.
  if (limits.cores && *limits.cores < resources.cores) {
    resources.cores = static_cast<int>(std::ceil(*limits.cores));
  }
  if (limits.memory_bytes) {
    resources.memory_bytes = std::min(resources.memory_bytes, *limits.memory_bytes);
  }
  return resources;
}

Sizing sizing_for(const Resources& resources) {
  const auto usable = static_cast<std::uint64_t>(static_cast<double>(resources.memory_bytes) * memory_share);
  const auto engines = static_cast<int>((usable - std::min(usable, memory_for_program)) / memory_per_engine);
  const int bulk_engines = engines - 1;  // one is the interactive engine
  const auto hash_mb = std::clamp(resources.memory_bytes / memory_per_hash_mb, min_hash_mb, max_hash_mb);
  return {.jobs = std::clamp(bulk_engines, 1, resources.cores),
          .threads = std::min(resources.cores, max_threads),
          .hash_mb = static_cast<int>(std::bit_floor(hash_mb))};
}

}  // namespace takeback::engine
