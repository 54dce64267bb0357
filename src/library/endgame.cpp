#include "library/endgame.hpp"

namespace takeback::library {
namespace {

training::Grade grade_of_result(endgames::Result result) {
  switch (result) {
    case endgames::Result::solved: return training::Grade::solved;
    case endgames::Result::assisted: return training::Grade::hinted;
    case endgames::Result::failed: break;
  }
  return training::Grade::failed;
}

}  // namespace

std::optional<CardReview> EndgameExercise::review_for(PlayerId trainee, const training::Moment& when) const {
  if (!key || !play.result) {
    return std::nullopt;
  }
  return CardReview{.card = {trainee, training::CardKind::endgame, *key, game},
                    .request_id = "exercise " + std::to_string(static_cast<std::int64_t>(id)),
                    .grade = grade_of_result(*play.result),
                    .when = when,
                    .topic = {.cause = explain::Cause::spoiled_endgame, .phase = review::Phase::endgame}};
}

}  // namespace takeback::library
