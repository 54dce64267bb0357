#include "openings/trap.hpp"

#include <string>

namespace takeback::openings {

std::vector<chess::Move> Fall::line() const {
  std::vector moves{move};
  moves.insert(moves.end(), punishment.begin(), punishment.end());
  return moves;
}

base::Message trap_name(std::string_view id) { return {"trap." + std::string(id) + ".name"}; }

base::Message trap_tip(std::string_view id) { return {"trap." + std::string(id) + ".tip"}; }

}  // namespace takeback::openings
