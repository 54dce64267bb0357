#include "cluster/result.hpp"

#include <exception>
#include <utility>

#include "cluster/identity_json.hpp"
#include "cluster/moves.hpp"

namespace takeback::cluster {
namespace {

using chess::Color;
using chess::RelativeScore;
using nlohmann::json;

constexpr std::size_t most_lines = 2;
constexpr int greatest_depth = 256;
constexpr double most_seconds = 1e7;
/// Times the profile's usual number. Confirming errors may overrun a budget, but never by this much.
constexpr std::int64_t most_nodes_factor = 1'000;

struct Flawed : std::exception {
  explicit Flawed(Flaw found) : flaw(found) {}

  Flaw flaw;
};

void demand(bool holds, Flaw otherwise) {
  if (!holds) {
    throw Flawed(otherwise);
  }
}

template <class Number>
Number number_within(const json& field, Number least, Number most) {
  demand(field.is_number_integer(), Flaw::unreadable);
  const auto number = field.get<std::int64_t>();
  demand(number >= least && number <= most, Flaw::implausible);
  return static_cast<Number>(number);
}

// Centipawns are White's. A mate names its winner, since one on the board has no sign.
json line_json(const facts::Line& line, chess::Variant variant) {
  json fields{{"moves", write_moves(line.moves, variant)}};
  const RelativeScore score = line.score.for_side(Color::white);
  if (const auto centipawns = score.centipawns()) {
    fields["cp"] = *centipawns;
  } else {
    const Color winner = score.is_mating() ? Color::white : Color::black;
    fields["mate"] = line.score.for_side(winner).moves_to_mate().value();
    fields["winner"] = base::name_of(winner);
  }
  return fields;
}

chess::Score score_from(const json& fields) {
  if (fields.contains("cp")) {
    constexpr int most = RelativeScore::max_centipawns;
    return {Color::white, RelativeScore::from_centipawns(number_within(fields.at("cp"), -most, most))};
  }
  const auto winner = base::parse_enum<Color>(fields.at("winner").get<std::string>());
  demand(winner.has_value(), Flaw::unreadable);
  return {*winner, RelativeScore::mating_in(number_within(fields.at("mate"), 0, RelativeScore::max_mate_distance))};
}

facts::Line line_from(const json& fields, const chess::Position& position) {
  auto played = read_moves(position, fields.at("moves").get<std::string>());
  demand(played.has_value(), Flaw::illegal_move);
  const chess::Score score = score_from(fields);
  demand(!played->end.is_checkmate() || score.for_side(played->end.turn()) <= RelativeScore::from_centipawns(0),
         Flaw::implausible);
  return {.score = score, .moves = std::move(played->moves)};
}

void check_searched(const std::vector<facts::Line>& lines, Color mover) {
  for (const facts::Line& line : lines) {
    demand(!line.moves.empty(), Flaw::incomplete);
    demand(!line.score.is_checkmate(), Flaw::implausible);
  }
  const facts::Line& best = lines.front();
  const facts::Line& last = lines.back();
  demand(last.score.for_side(mover) <= best.score.for_side(mover), Flaw::implausible);
  demand(lines.size() == 1 || last.moves.front() != best.moves.front(), Flaw::implausible);
}

facts::PositionFacts position_from(const json& fields, const chess::History& history, std::size_t index) {
  facts::PositionFacts known{.depth = number_within(fields.at("depth"), 0, greatest_depth),
                             .confirmed = fields.at("confirmed").get<bool>()};
  for (const json& line : fields.at("lines")) {
    known.lines.push_back(line_from(line, history.position(index)));
  }
  demand(!known.lines.empty(), Flaw::incomplete);
  demand(known.lines.size() <= most_lines, Flaw::implausible);
  if (const auto score = facts::score_by_rules(history, index)) {
    demand(known.lines == std::vector{facts::Line{.score = *score}}, Flaw::implausible);
  } else {
    check_searched(known.lines, history.position(index).turn());
  }
  return known;
}

facts::GameFacts facts_from(const json& fields, const chess::History& history, analysis::Profile profile) {
  const json& positions = fields.at("positions");
  demand(positions.size() == history.plies() + 1, Flaw::incomplete);
  const auto usual_nodes = static_cast<std::int64_t>(typical_nodes(profile) * positions.size());
  const auto nodes = number_within<std::int64_t>(fields.at("nodes"), 0, most_nodes_factor * usual_nodes);
  facts::GameFacts facts{.nodes = static_cast<std::uint64_t>(nodes)};
  for (std::size_t index = 0; index < positions.size(); ++index) {
    facts.positions.push_back(position_from(positions.at(index), history, index));
  }
  return facts;
}

}  // namespace

std::string encode_result(const JobId& job, chess::Variant variant, const Result& result) {
  json positions = json::array();
  for (const facts::PositionFacts& position : result.facts.positions) {
    json lines = json::array();
    for (const facts::Line& line : position.lines) {
      lines.push_back(line_json(line, variant));
    }
    positions.push_back({{"depth", position.depth}, {"confirmed", position.confirmed}, {"lines", std::move(lines)}});
  }
  return json_text({{"job", job.text()},
                    {"worker", identity_json(result.worker)},
                    {"seconds", result.seconds},
                    {"nodes", result.facts.nodes},
                    {"positions", std::move(positions)}});
}

tl::expected<Result, Rejection> decode_result(std::string_view text, const JobId& job, const chess::History& history,
                                              const Kit& kit) {
  Result result;
  try {
    const json fields = json::parse(text);
    result.worker = identity_from(fields.at("worker"));
    demand(result.worker.kit == kit, Flaw::other_kit);
    demand(fields.at("job").get<std::string>() == job.text(), Flaw::other_game);
    result.seconds = fields.at("seconds").get<double>();
    demand(result.seconds > 0 && result.seconds < most_seconds, Flaw::implausible);
    result.facts = facts_from(fields, history, job.profile);
    return result;
  } catch (const Flawed& flawed) {
    return tl::unexpected(Rejection{.flaw = flawed.flaw, .worker = result.worker});
  } catch (const json::exception&) {
    return tl::unexpected(Rejection{.flaw = Flaw::unreadable, .worker = result.worker});
  }
}

}  // namespace takeback::cluster
