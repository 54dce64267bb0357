#include "http/scope.hpp"

namespace takeback::http {
namespace {

constexpr Range rating_range{.least = 0, .most = 9999};

}  // namespace

library::Scope scope_of(const Parameters& query) {
  return {.player = query.id<library::PlayerId>("player"),
          .name = query.text("name"),
          .account = query.id<library::AccountId>("account"),
          .from = query.date("from"),
          .to = query.date("to"),
          .time_class = query.choice<game::TimeClass>("time_class"),
          .color = query.choice<chess::Color>("color"),
          .rated = query.boolean("rated"),
          .min_rating = query.integer("min_rating", rating_range),
          .max_rating = query.integer("max_rating", rating_range),
          .last = query.integer("last", {.least = 1})};
}

}  // namespace takeback::http
