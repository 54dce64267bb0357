#include "app/method.hpp"

#include "api/catalogue_text.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/routes/routes.hpp"
#include "review/accuracy.hpp"
#include "review/grade.hpp"
#include "review/win_chances.hpp"

namespace takeback::http {
namespace {

using chess::RelativeScore;

RelativeScore score_in(const Body& body, std::string_view name) {
  const Body score = body.required_object(name);
  const std::optional<int> centipawns = score.integer("cp");
  const std::optional<int> mate =
      score.integer("mate", {-RelativeScore::max_mate_distance, RelativeScore::max_mate_distance});
  if (centipawns.has_value() == mate.has_value() || mate == 0) {
    throw base::Error(base::ErrorKind::invalid_input, {"http.bad_score", {{"name", name}}});
  }
  if (centipawns) {
    return RelativeScore::from_centipawns(*centipawns);
  }
  return *mate > 0 ? RelativeScore::mating_in(*mate) : RelativeScore::mated_in(-*mate);
}

Response get_method(Services& /*services*/, const Request& request) {
  Json constants = Json::object();
  for (const app::Constant& constant : app::method_constants()) {
    constants[constant.name] = constant.value;
  }
  return json_response({{"constants", constants}, {"report", api::catalogue_json(catalogue_of(request))}});
}

Response calculate(Services& /*services*/, const Request& request) {
  const Body body(request);
  const review::MoveScores scores{score_in(body, "best"), score_in(body, "played")};
  const auto verdict_of = [&](review::Scheme scheme) -> Json {
    return {{"scheme", api::value(scheme)},
            {"label", api::value(review::grade(scores, scheme))},
            {"accuracy", api::rounded(review::move_accuracy(scores, scheme))}};
  };
  return json_response({{"win_before", api::rounded(review::win_chances(scores.best))},
                        {"win_after", api::rounded(review::win_chances(scores.played))},
                        {"loss", api::rounded(review::loss(scores.best, scores.played))},
                        {"schemes", api::array_of(base::all_values<review::Scheme>(), verdict_of)}});
}

}  // namespace

std::vector<Operation> method_operations() {
  return {
      {"GET", "/method", get_method},
      {"POST", "/method/calculation", calculate},
  };
}

}  // namespace takeback::http
