#include "trial.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <future>
#include <iterator>

#include <fmt/core.h>
#include <sys/resource.h>

#include "library/identity.hpp"
#include "store/json_codec.hpp"

namespace takeback::bench {
namespace {

using Seconds = std::chrono::duration<double>;

// Of children, only those count that have ended.
double cpu_seconds(int whose) {
  rusage used{};
  getrusage(whose, &used);
  const auto seconds = [](timeval time) {
    return Seconds(std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec)).count();
  };
  return seconds(used.ru_utime) + seconds(used.ru_stime);
}

std::optional<facts::GameFacts> read_cached(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return store::decode_facts(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
}

void write_cached(const std::filesystem::path& path, const facts::GameFacts& facts) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  std::ranges::copy(store::encode_facts(facts), std::ostreambuf_iterator<char>(file));
}

// Returns how many games came from the cache.
int analyze_all(const Method& method, std::span<const game::Game> games, const engine::Settings& settings,
                const std::filesystem::path& cache, std::span<facts::GameFacts> results) {
  engine::Pool pool(settings);
  const std::filesystem::path folder = cache / pool.identify().name / method.name;
  std::atomic<std::size_t> next = 0;
  std::atomic<int> cached = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < games.size(); index = next++) {
      const auto key = static_cast<std::uint64_t>(library::fingerprint(games[index]).moves);
      const std::filesystem::path path = folder / fmt::format("{:016x}", key);
      if (auto facts = method.is_baseline ? read_cached(path) : std::nullopt) {
        results[index] = std::move(*facts);
        ++cached;
        continue;
      }
      pool.run(engine::Priority::bulk, {},
               [&](facts::Searcher& searcher) { results[index] = method.analyze(games[index], searcher); });
      if (method.is_baseline) {
        write_cached(path, results[index]);
      }
    }
  };
  std::vector<std::future<void>> workers(pool.sizing().jobs);
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
  std::ranges::for_each(workers, &std::future<void>::get);
  return cached;
}

}  // namespace

Trial run_trial(const Method& method, std::span<const game::Game> games, const engine::Settings& settings,
                const std::filesystem::path& cache) {
  const auto start = std::chrono::steady_clock::now();
  const double own_before = cpu_seconds(RUSAGE_SELF);
  const double engines_before = cpu_seconds(RUSAGE_CHILDREN);

  Trial trial{.facts = std::vector<facts::GameFacts>(games.size())};
  if (analyze_all(method, games, settings, cache, trial.facts) == 0) {
    const double own = cpu_seconds(RUSAGE_SELF) - own_before;
    const double engines = cpu_seconds(RUSAGE_CHILDREN) - engines_before;
    trial.timing = {.wall_seconds = Seconds(std::chrono::steady_clock::now() - start).count(),
                    .share_outside_engine = own / (own + engines)};
  }
  return trial;
}

}  // namespace takeback::bench
