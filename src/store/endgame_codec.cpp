#include "store/endgame_codec.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "chess/fen.hpp"

namespace takeback::store {
namespace {

using Fields = nlohmann::ordered_json;

Fields moves_field(std::span<const chess::Move> moves) {
  Fields numbers = Fields::array();
  for (const chess::Move move : moves) {
    numbers.push_back(move.packed());
  }
  return numbers;
}

Fields line_field(const facts::Line& line) {
  return {{"score", line.score.packed()}, {"moves", moves_field(line.moves)}};
}

template <base::NamedEnum Enum>
Enum enum_in(const Fields& name) {
  return base::parse_enum<Enum>(name.get<std::string>()).value();
}

std::vector<chess::Move> moves_in(const Fields& numbers, chess::Position position) {
  std::vector<chess::Move> moves;
  for (const Fields& number : numbers) {
    moves.push_back(chess::Move::unpack(number.get<std::uint16_t>()));
    if (!position.is_legal(moves.back())) {
      throw std::invalid_argument("an illegal move");
    }
    position.play(moves.back());
  }
  return moves;
}

facts::Line line_in(const Fields& fields, const chess::Position& start) {
  return {chess::Score::unpack(fields.at("score").get<std::int16_t>()), moves_in(fields.at("moves"), start)};
}

endgames::Fault fault_in(const Fields& fields, const chess::History& history) {
  const auto index = fields.at("index").get<std::size_t>();
  endgames::Fault fault{.index = index, .best = line_in(fields.at("best"), history.position(index))};
  if (fields.contains("refutation")) {
    fault.refutation = line_in(fields.at("refutation"), history.position(index + 1));
  }
  return fault;
}

}  // namespace

std::string encode_endgame(const endgames::Exercise& exercise) {
  const chess::Position& start = exercise.history.start();
  Fields fields{{"goal", base::name_of(exercise.goal)},      {"fen", to_fen(start)},
                {"variant", base::name_of(start.variant())}, {"moves", moves_field(exercise.history.moves())},
                {"last_firm", exercise.last_firm},           {"was_hinted", exercise.was_hinted}};
  if (exercise.game_move) {
    fields["game_move"] = moves_field({&*exercise.game_move, 1});
  }
  if (exercise.basis) {
    fields["basis"] = base::name_of(*exercise.basis);
  }
  if (exercise.hint) {
    fields["hint"] = moves_field({&*exercise.hint, 1});
  }
  if (exercise.finish) {
    fields["reason"] = base::name_of(exercise.finish->reason);
    if (const auto& fault = exercise.finish->fault) {
      fields["fault"] = {{"index", fault->index}, {"best", line_field(fault->best)}};
      if (fault->refutation) {
        fields["fault"]["refutation"] = line_field(*fault->refutation);
      }
    }
  }
  return fields.dump();
}

std::optional<endgames::Exercise> decode_endgame(std::string_view text) {
  try {
    const Fields fields = Fields::parse(text);
    const chess::Position start =
        chess::parse_fen(fields.at("fen").get<std::string>(), enum_in<chess::Variant>(fields.at("variant"))).value();
    endgames::Exercise exercise{.goal = enum_in<endgames::Goal>(fields.at("goal")),
                                .history = chess::History(start, moves_in(fields.at("moves"), start)),
                                .last_firm = fields.at("last_firm").get<std::size_t>(),
                                .was_hinted = fields.at("was_hinted").get<bool>()};
    if (fields.contains("game_move")) {
      exercise.game_move = moves_in(fields.at("game_move"), start).at(0);
    }
    if (fields.contains("basis")) {
      exercise.basis = enum_in<endgames::Basis>(fields.at("basis"));
    }
    if (fields.contains("hint")) {
      exercise.hint = moves_in(fields.at("hint"), exercise.history.current()).at(0);
    }
    if (fields.contains("reason")) {
      exercise.finish = endgames::Finish{.reason = enum_in<endgames::Reason>(fields.at("reason")),
                                         .fault = fields.contains("fault")
                                                      ? std::optional(fault_in(fields.at("fault"), exercise.history))
                                                      : std::nullopt};
    }
    return exercise;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace takeback::store
