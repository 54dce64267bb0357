#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/errors.hpp"
#include "engine/resources.hpp"
#include "facts/searcher.hpp"

namespace takeback::engine {

class UciEngine;

inline constexpr std::chrono::seconds default_timeout{300};
/// Loading networks from a slow disk takes a few seconds. Whatever is silent for longer is no engine.
inline constexpr std::chrono::seconds default_start_timeout{15};
/// Results depend on the size of the hash, so bulk engines have the same everywhere.
inline constexpr int bulk_hash_mb = 32;

/// What is not set follows from the cores and memory available.
struct Settings {
  std::string engine;  ///< See locate_engine.
  std::optional<int> jobs;
  std::optional<int> threads;
  std::optional<int> hash_mb;
  std::string syzygy;  ///< See survey_tablebases.
  /// For each search, so that a long game on a slow machine is not taken for a hung engine.
  std::chrono::milliseconds timeout = default_timeout;
  std::chrono::milliseconds start_timeout = default_start_timeout;
};

enum class Priority : std::uint8_t {
  /// One of `jobs` engines at low priority. Each has one thread and a fixed hash, so results are repeatable.
  bulk,
  /// An engine of its own at normal priority, with the threads and hash of the settings: it never waits for bulk work.
  interactive,
  /// Like the interactive engine, but the only one that is given the tablebases. Its scores may be theirs, which are no
  /// centipawns. Without tablebases it is the interactive engine.
  endgame,
};

struct Identity {
  std::string name;  ///< As the engine gives it: "Stockfish 17.1".
  std::string path;
};

/// Long-lived engine processes, started when first needed. Safe to use from many threads; it must outlive their calls.
class Pool {
public:
  using Job = std::function<void(facts::Searcher&)>;

  static constexpr int attempts = 3;

  explicit Pool(Settings settings);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  Pool(Pool&&) = delete;
  Pool& operator=(Pool&&) = delete;
  ~Pool();

  /// Waits for a free engine, and calls `job` with it on this thread. Returns the engine's name.
  /// If the engine crashes or hangs, `job` is called again with a new one, so it must be fit to start over.
  /// Throws UnusableEngine, SearchFailed after the last attempt, Stopped, or whatever `job` throws.
  /// It draws on the thread's Ration, if there is one.
  std::string run(Priority priority, const std::stop_token& stop, const Job& job);

  /// Proves that the engine works, by starting one unless one has run already. Throws UnusableEngine or Stopped.
  Identity identify(const std::stop_token& stop = {});

  /// Ends the engines that have had no job for `idle_time`, which frees their memory.
  void retire_idle(std::chrono::milliseconds idle_time);

  [[nodiscard]] const Sizing& sizing() const { return sizing_; }

private:
  struct IdleEngine {
    std::unique_ptr<UciEngine> engine;
    std::chrono::steady_clock::time_point since;
  };
  struct Lane {
    int free_places = 0;
    std::vector<IdleEngine> idle;
  };
  class Lease;

  std::string run_job(Priority priority, const std::stop_token& stop, const Job& job);
  Lane& lane(Priority priority);
  std::unique_ptr<UciEngine> start_engine(Priority priority, const std::stop_token& stop);

  Settings settings_;
  Sizing sizing_;

  std::mutex mutex_;
  std::condition_variable_any place_freed_;
  Lane bulk_;
  Lane interactive_;
  Lane endgame_;
  std::optional<Identity> identity_;
};

}  // namespace takeback::engine
