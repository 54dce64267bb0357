#include "engine/resources.hpp"

#include <gtest/gtest.h>
#include <sched.h>

#include "support/paths.hpp"

namespace takeback::engine {
namespace {

constexpr std::uint64_t gibibyte = 1024 * mebibyte;

class Cgroups : public testing::Test {
protected:
  void write(std::string_view path, std::string_view text) const {
    std::filesystem::create_directories((root_ / path).parent_path());
    test::write_file(root_ / path, text);
  }
  [[nodiscard]] CgroupLimits limits() const { return read_cgroup_limits(root_.path()); }

private:
  test::TempDir root_;
};

TEST_F(Cgroups, Version2TakesTheTightestAncestor) {
  write("proc/self/cgroup", "0::/user.slice/takeback.service\n");
  write("proc/self/mountinfo",
        "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
        "30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n");
  write("sys/fs/cgroup/user.slice/cpu.max", "150000 100000\n");
  write("sys/fs/cgroup/user.slice/memory.max", "4294967296\n");
  write("sys/fs/cgroup/user.slice/takeback.service/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/user.slice/takeback.service/memory.max", "max\n");
  write("sys/fs/cgroup/user.slice/takeback.service/memory.high", "1073741824\n");
  EXPECT_EQ(limits().cores, 1.5);
  EXPECT_EQ(limits().memory_bytes, gibibyte);
}

TEST_F(Cgroups, Version1InAContainerIsMountedAtItsOwnGroup) {
  write("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/docker/f00\n3:memory:/docker/f00\n");
  write("proc/self/mountinfo",
        "30 22 0:25 /other /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n"
        "31 22 0:26 /docker/f00 /sys/fs/cgroup/cpu,cpuacct ro master:9 - cgroup cgroup rw,cpu,cpuacct\n"
        "32 22 0:27 /docker/f00 /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "50000\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "2147483648\n");
  EXPECT_EQ(limits().cores, 4);
  EXPECT_EQ(limits().memory_bytes, 2 * gibibyte);

  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(limits().cores, std::nullopt);
}

TEST_F(Cgroups, NoneIsNoLimit) {
  EXPECT_EQ(limits().cores, std::nullopt);
  EXPECT_EQ(limits().memory_bytes, std::nullopt);
}

TEST(Resources, FollowTheAffinityMask) {
  cpu_set_t all{};
  ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
  cpu_set_t one{};
  CPU_SET(sched_getcpu(), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(available_resources().cores, 1);
  sched_setaffinity(0, sizeof all, &all);
}

TEST(Sizing, IsOneJobACoreAsFarAsMemoryAllows) {
  EXPECT_EQ(sizing_for({.cores = 16, .memory_bytes = 32 * gibibyte}),
            (Sizing{.jobs = 16, .threads = 4, .hash_mb = 128}));
  EXPECT_EQ(sizing_for({.cores = 16, .memory_bytes = 2 * gibibyte}), (Sizing{.jobs = 2, .threads = 4, .hash_mb = 64}));
  EXPECT_EQ(sizing_for({.cores = 2, .memory_bytes = 128 * mebibyte}), (Sizing{.jobs = 1, .threads = 2, .hash_mb = 16}));
}

}  // namespace
}  // namespace takeback::engine
