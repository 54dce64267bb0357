#include "facts/facts.hpp"

namespace takeback::facts {

std::optional<chess::Score> score_by_rules(const chess::History& history, std::size_t index) {
  const auto ending = history.ending(index);
  if (!ending) {
    return std::nullopt;
  }
  return ending == chess::Ending::checkmate ? chess::Score::checkmate_by(opposite(history.position(index).turn()))
                                            : chess::Score::draw();
}

}  // namespace takeback::facts
