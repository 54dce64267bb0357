#pragma once

#include <thread>

#include "app/endgame_coach.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// For as long as it exists, lets go of the memory that past requests have left in use.
class Upkeep {
public:
  Upkeep(store::Database& database, EndgameCoach& endgames);

private:
  std::jthread thread_;
};

}  // namespace takeback::app
