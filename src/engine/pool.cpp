#include "engine/pool.hpp"

#include <utility>

#include "engine/locate.hpp"
#include "engine/ration.hpp"
#include "engine/uci_engine.hpp"

namespace takeback::engine {
namespace {

Sizing choose_sizing(const Settings& settings) {
  const Sizing automatic = sizing_for(available_resources());
  return {.jobs = settings.jobs.value_or(automatic.jobs),
          .threads = settings.threads.value_or(automatic.threads),
          .hash_mb = settings.hash_mb.value_or(automatic.hash_mb)};
}

}  // namespace

// A place in a lane, and the engine in it if there is one.
class Pool::Lease {
public:
  Lease(Pool& pool, Priority priority, const std::stop_token& stop) : pool_(&pool), lane_(&pool.lane(priority)) {
    std::unique_lock lock(pool_->mutex_);
    pool_->place_freed_.wait(lock, stop, [this] { return lane_->free_places > 0; });
    if (stop.stop_requested()) {
      throw Stopped();
    }
    --lane_->free_places;
    if (!lane_->idle.empty()) {
      engine_ = std::move(lane_->idle.back().engine);
      lane_->idle.pop_back();
    }
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  Lease(Lease&&) = delete;
  Lease& operator=(Lease&&) = delete;

  ~Lease() {
    const std::scoped_lock lock(pool_->mutex_);
    ++lane_->free_places;
    if (engine_) {
      lane_->idle.push_back({.engine = std::move(engine_), .since = std::chrono::steady_clock::now()});
    }
    pool_->place_freed_.notify_all();
  }

  std::unique_ptr<UciEngine> take() { return std::move(engine_); }
  void put_back(std::unique_ptr<UciEngine> engine) { engine_ = std::move(engine); }

private:
  Pool* pool_;
  Lane* lane_;
  std::unique_ptr<UciEngine> engine_;
};

Pool::Pool(Settings settings)
    : settings_(std::move(settings)),
      sizing_(choose_sizing(settings_)),
      bulk_{.free_places = sizing_.jobs},
      interactive_{.free_places = 1},
      endgame_{.free_places = 1} {}

Pool::~Pool() = default;

std::string Pool::run(Priority priority, const std::stop_token& stop, const Job& job) {
  std::string name;
  Ration::spend(stop, [&](const std::stop_token& rationed) { name = run_job(priority, rationed, job); });
  return name;
}

std::string Pool::run_job(Priority priority, const std::stop_token& stop, const Job& job) {
  Lease lease(*this, priority, stop);
  for (int attempt = 1;; ++attempt) {
    // An exception ends this engine, since it may be in the middle of a search.
    auto engine = lease.take();
    try {
      if (!engine) {
        engine = start_engine(priority, stop);
      }
      engine->watch(stop);
      job(*engine);
      std::string name = engine->name();
      lease.put_back(std::move(engine));
      return name;
    } catch (const Stopped&) {
      if (engine && engine->stopped_cleanly()) {
        lease.put_back(std::move(engine));
      }
      throw;
    } catch (const SearchFailed&) {
      if (attempt == attempts) {
        throw;
      }
    } catch (const EndedAtStart&) {
      if (attempt == attempts) {
        throw;
      }
    }
  }
}

Identity Pool::identify(const std::stop_token& stop) {
  {
    const std::scoped_lock lock(mutex_);
    if (identity_) {
      return *identity_;
    }
  }
  std::string name = run(Priority::bulk, stop, [](facts::Searcher& searcher) { searcher.forget(); });
  return {.name = std::move(name), .path = locate_engine(settings_.engine)};
}

void Pool::retire_idle(std::chrono::milliseconds idle_time) {
  const auto cutoff = std::chrono::steady_clock::now() - idle_time;
  const std::scoped_lock lock(mutex_);
  for (Lane* const each : {&bulk_, &interactive_, &endgame_}) {
    std::erase_if(each->idle, [&](const IdleEngine& idle) { return idle.since <= cutoff; });
  }
}

Pool::Lane& Pool::lane(Priority priority) {
  if (priority == Priority::bulk) {
    return bulk_;
  }
  return priority == Priority::endgame && !settings_.syzygy.empty() ? endgame_ : interactive_;
}

std::unique_ptr<UciEngine> Pool::start_engine(Priority priority, const std::stop_token& stop) {
  const bool is_bulk = priority == Priority::bulk;
  try {
    const EngineSetup setup{.path = locate_engine(settings_.engine),
                            .threads = is_bulk ? 1 : sizing_.threads,
                            .hash_mb = is_bulk ? bulk_hash_mb : sizing_.hash_mb,
                            .syzygy = priority == Priority::endgame ? settings_.syzygy : "",
                            .start_timeout = settings_.start_timeout,
                            .timeout = settings_.timeout};
    auto engine = std::make_unique<UciEngine>(setup, stop);
    if (is_bulk) {
      engine->lower_priority();
    }
    const std::scoped_lock lock(mutex_);
    identity_ = {.name = engine->name(), .path = setup.path};
    return engine;
  } catch (const UnusableEngine&) {
    const std::scoped_lock lock(mutex_);
    identity_.reset();
    throw;
  }
}

}  // namespace takeback::engine
