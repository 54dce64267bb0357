#include "store/json_codec.hpp"

#include <nlohmann/json.hpp>

namespace takeback::store {
namespace {

using Json = nlohmann::ordered_json;

Json encode_line(const facts::Line& line) {
  Json numbers = Json::array({line.score.packed()});
  for (const chess::Move move : line.moves) {
    numbers.push_back(move.packed());
  }
  return numbers;
}

facts::Line decode_line(const Json& numbers) {
  facts::Line line{.score = chess::Score::unpack(numbers.at(0).get<std::int16_t>())};
  for (std::size_t index = 1; index < numbers.size(); ++index) {
    line.moves.push_back(chess::Move::unpack(numbers[index].get<std::uint16_t>()));
  }
  return line;
}

Json encode_lines(std::span<const facts::Line> lines) {
  Json array = Json::array();
  for (const facts::Line& line : lines) {
    array.push_back(encode_line(line));
  }
  return array;
}

std::vector<facts::Line> decode_lines(const Json& array) {
  std::vector<facts::Line> lines;
  for (const Json& line : array) {
    lines.push_back(decode_line(line));
  }
  return lines;
}

Json encode_position(const facts::PositionFacts& position) {
  return {{"depth", position.depth}, {"confirmed", position.confirmed}, {"lines", encode_lines(position.lines)}};
}

facts::PositionFacts decode_position(const Json& fields) {
  return {.lines = decode_lines(fields.at("lines")),
          .depth = fields.at("depth").get<int>(),
          .confirmed = fields.at("confirmed").get<bool>()};
}

base::Param decode_param(std::string_view name, const Json& value) {
  if (value.is_number_integer()) {
    return {name, value.get<std::int64_t>()};
  }
  return value.is_number() ? base::Param(name, value.get<double>()) : base::Param(name, value.get<std::string>());
}

}  // namespace

std::vector<std::uint8_t> encode_facts(const facts::GameFacts& facts) {
  Json positions = Json::array();
  for (const facts::PositionFacts& position : facts.positions) {
    positions.push_back(encode_position(position));
  }
  return Json::to_cbor({{"nodes", facts.nodes}, {"positions", std::move(positions)}});
}

std::optional<facts::GameFacts> decode_facts(std::span<const std::uint8_t> bytes) {
  try {
    const Json fields = Json::from_cbor(bytes.begin(), bytes.end());
    facts::GameFacts facts{.nodes = fields.at("nodes").get<std::uint64_t>()};
    for (const Json& position : fields.at("positions")) {
      facts.positions.push_back(decode_position(position));
    }
    return facts;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::vector<std::uint8_t> encode_check(const training::Check& check) {
  Json follow_ups = Json::array();
  for (const std::vector<facts::Line>& lines : check.follow_ups) {
    follow_ups.push_back(encode_lines(lines));
  }
  return Json::to_cbor({{"nodes", check.nodes},
                        {"candidates", encode_lines(check.candidates)},
                        {"best", encode_line(check.best)},
                        {"played", check.played ? encode_line(*check.played) : Json()},
                        {"follow_ups", std::move(follow_ups)}});
}

std::optional<training::Check> decode_check(std::span<const std::uint8_t> bytes) {
  try {
    const Json fields = Json::from_cbor(bytes.begin(), bytes.end());
    training::Check check{.candidates = decode_lines(fields.at("candidates")),
                          .best = decode_line(fields.at("best")),
                          .nodes = fields.at("nodes").get<std::uint64_t>()};
    if (const Json& played = fields.at("played"); !played.is_null()) {
      check.played = decode_line(played);
    }
    for (const Json& lines : fields.at("follow_ups")) {
      check.follow_ups.push_back(decode_lines(lines));
    }
    return check;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::vector<std::uint8_t> encode_weighing(const training::Weighing& weighing) {
  return Json::to_cbor({{"line", encode_line(weighing.line)}, {"best", weighing.best.packed()}});
}

std::optional<training::Weighing> decode_weighing(std::span<const std::uint8_t> bytes) {
  try {
    const Json fields = Json::from_cbor(bytes.begin(), bytes.end());
    return training::Weighing{.line = decode_line(fields.at("line")),
                              .best = chess::Score::unpack(fields.at("best").get<std::int16_t>())};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::string encode_message(const base::Message& message) {
  Json params = Json::object();
  for (const base::Param& param : message.params) {
    std::visit([&](const auto& value) { params[param.name] = value; }, param.value);
  }
  // A parameter may quote an engine or a site, which need not speak UTF-8.
  return Json{{"key", message.key}, {"params", std::move(params)}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<base::Message> decode_message(std::string_view text) {
  try {
    const Json fields = Json::parse(text);
    base::Message message{.key = fields.at("key").get<std::string>()};
    for (const auto& [name, value] : fields.at("params").items()) {
      message.params.push_back(decode_param(name, value));
    }
    return message;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace takeback::store
