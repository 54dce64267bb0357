#include "statements.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/strings.hpp"
#include "chess/san.hpp"
#include "endgames/basics.hpp"
#include "mailbox.hpp"
#include "support/chess.hpp"
#include "support/paths.hpp"
#include "text/catalogue.hpp"

namespace takeback::prose {
namespace {

using chess::Move;
using chess::Position;

constexpr int worlds_of_each_kind = 30;
/// The relation after these tells who played what.
constexpr std::size_t relations_of_board = 4;

int between(int low, int high, std::mt19937& random) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

std::string english(const base::Message& message) { return text::catalogue_for(text::english).format(message); }

std::string name(auto value) { return std::string(base::name_of(value)); }

/// Lichess's curve.
std::string chances_at(int centipawns) {
  return std::to_string(std::lround(100 / (1 + std::exp(-0.00368208 * centipawns))));
}

/// The moves to a trap, the sound reply and the fall.
struct Trap {
  chess::History history;
  Move best{};
  Move played{};
};

std::vector<Trap> traps() {
  std::vector<Trap> found;
  const std::string text = test::read_file(test::source_path("data/traps.txt"));
  for (const std::string_view line : base::split(text, '\n')) {
    const auto words = base::words(line);
    if (line.starts_with("at ")) {
      found.push_back({.history = test::history(line.substr(3))});
    } else if (words.size() > 1 && (words[0] == "defence" || words[0] == "fall")) {
      Trap& trap = found.back();
      (words[0] == "fall" ? trap.played : trap.best) = test::move(trap.history.current(), words[1]);
    }
  }
  std::erase_if(found, [](const Trap& trap) { return trap.best == Move{} || trap.played == Move{}; });
  return found;
}

World world_at(const Position& position, const Position& later) {
  World world{.sheet = {.player = position.turn(), .position = position},
              .relations = board_relations(position, later)};
  for (const Move move : position.legal_moves()) {
    const std::string san = to_san(position, move);
    world.alternatives["move"].push_back(san);
    if (!move.is_castling() && !move.promotion()) {
      world.moves_in_words[san] =
          "moving the " + name(position.moved_role(move)) + " from " + move.from().name() + " to " + move.to().name();
    }
  }
  return world;
}

/// The best move and a blunder, with what each does.
World judged_world(const Trap& trap, std::mt19937& random) {
  const Position& position = trap.history.current();
  const std::string best = to_san(position, trap.best);
  const std::string played = to_san(position, trap.played);
  const std::string side = name(position.turn());
  const int before = between(20, 150, random);
  const int after = between(-700, -250, random);
  World world = world_at(position, position.after(trap.played));
  const base::Message chances{
      "explain.chances",
      {{"line_san", played}, {"side", side}, {"percent", chances_at(after)}, {"instead", chances_at(before)}}};
  world.sheet.facts = {
      {.id = "F1",
       .text = english(chances),
       .lines = {{LineKind::played,
                  position,
                  {trap.played},
                  chess::RelativeScore::from_centipawns(after),
                  {},
                  review::Label::blunder}}},
      {.id = "F2",
       .text = english({"explain.best.unclear", {{"move_san", best}}}),
       .lines = {{LineKind::best, position, {trap.best}, chess::RelativeScore::from_centipawns(before)}}}};
  world.alternatives["move"].insert(world.alternatives["move"].end(), 10, best);
  world.alternatives["move"].insert(world.alternatives["move"].end(), 10, played);
  world.alternatives["number"] = {chances_at(before), chances_at(after)};
  world.relations.push_back(
      {{"{Colour} played {move}, but {move2} was best.", "Instead of {move}, {Colour} should have played {move2}.",
        "{move} was a blunder by {Colour}; the engine prefers {move2}.",
        "{Colour} chose {move}, although {Move2} would have been stronger."},
       {{{"colour", side}, {"move", played}, {"move2", best}}}});
  world.relations.push_back(
      {{"After {move}, {Colour's} winning chances fall from {number}% to {number2}%.",
        "{Move} cuts {Colour's} chances from {number} percent to {number2} percent.",
        "With {move}, {Colour} has a {number2}% chance of winning instead of {number}%.",
        "{Colour's} winning chances dropped to {number2}%, from {number}%, after {move}."},
       {{{"colour", side}, {"move", played}, {"number", chances_at(before)}, {"number2", chances_at(after)}}}});
  Relation goes{
      {"{move} brings the {colour} {piece} to {square}.", "With {move}, {Colour} puts a {piece} on {square}."}};
  for (const Move move : {trap.best, trap.played}) {
    goes.truths.insert({{"move", to_san(position, move)},
                        {"colour", side},
                        {"piece", name(position.moved_role(move))},
                        {"square", move.destination().name()}});
  }
  world.relations.push_back(goes);
  return world;
}

World lesson_world(const Trap& trap, std::mt19937& random) {
  World world = judged_world(trap, random);
  const std::string played = to_san(trap.history.current(), trap.played);
  const std::string times = std::to_string(between(2, 9, random));
  const std::string games = std::to_string(between(10, 40, random));
  const std::vector<Move> opening(trap.history.moves().begin(), trap.history.moves().end());
  world.sheet.facts.push_back({.id = "F3",
                               .text = "You have reached this position in " + games + " games.",
                               .lines = {{.kind = LineKind::lead_in, .moves = opening}}});
  world.sheet.facts.push_back({.id = "F4", .text = "You played " + played + " in " + times + " games."});
  world.alternatives["number"].insert(world.alternatives["number"].end(), {times, games});
  // The moves of the opening were played too.
  for (std::size_t ply = 0; ply < opening.size(); ++ply) {
    const Position& before = trap.history.position(ply);
    world.relations.at(relations_of_board)
        .doubtful.insert({{"colour", name(before.turn())},
                          {"move", to_san(before, opening[ply])},
                          {"move2", to_san(trap.history.current(), trap.best)}});
  }
  world.relations.push_back(
      {{"You have played {move} in {number} games.", "In {number} of your games, you replied {move}.",
        "You played {move} here {number} times."},
       {{{"move", played}, {"number", times}}}});
  world.relations.push_back(
      {{"You reached this position {number} times.", "This position has come up in {number} of your games."},
       {{{"number", games}}}});
  return world;
}

World endgame_world(const endgames::Basic& basic, std::mt19937& random) {
  const Position position = basic.position();
  const bool wins = basic.goal == endgames::Goal::win;
  World world = world_at(position, position);
  const chess::MoveList moves = position.legal_moves();
  const Move best = pick(moves, random);
  const Move asked = pick(moves, random);
  const std::string side = name(position.turn());
  const std::string goal = wins ? "win" : "draw";
  const base::Message keeps{"endgame.best.keeps", {{"move_san", to_san(position, best)}, {"goal", goal}}};
  world.sheet.facts.push_back(
      {.id = "F1",
       .text = english(keeps),
       .lines = {{LineKind::best, position, {best}, {}, wins ? explain::Outcome::win : explain::Outcome::draw}}});
  Relation of_move{{"{Move} {results}.", "{move} leads to a {result}.", "After {move}, it is a {result} for you.",
                    "If you play {move}, you {resultv} with best play.", "The result of {move} is a {result}."},
                   {{{"move", to_san(position, best)}, {"result", goal}}}};
  if (asked != best) {
    world.sheet.facts.push_back(
        {.id = "F2",
         .text = english({"endgame.cli.spoiled", {{"move", to_san(position, asked)}, {"goal", goal}}}),
         .lines = {{LineKind::other, position, {asked}, {}, wins ? explain::Outcome::draw : explain::Outcome::loss}}});
    of_move.truths.insert({{"move", to_san(position, asked)}, {"result", wins ? "draw" : "loss"}});
    world.alternatives["move"].insert(world.alternatives["move"].end(), 5, to_san(position, asked));
  }
  world.relations.push_back(of_move);
  world.relations.push_back(
      {{"This position is a {result} for {Colour}.", "With best play, the game ends in a {result} for {Colour}.",
        "The engine says that it is a {result} for {Colour} in this position."},
       {{{"colour", side}, {"result", goal}},
        {{"colour", name(opposite(position.turn()))}, {"result", wins ? "loss" : "draw"}}}});
  world.relations.push_back({{"The best move is {move}.", "{Move} is best.", "You should play {move}."},
                             {{{"move", to_san(position, best)}}}});
  return world;
}

World report_world(std::mt19937& random) {
  World world;
  std::vector<int> n;
  for (int low = 3; n.size() < 9; low += 10) {
    n.push_back(between(low, low + 9, random));
    world.alternatives["number"].push_back(std::to_string(n.back()));
  }
  const auto at = [&](std::size_t index) { return std::to_string(n[index]); };
  const auto share = [&](std::size_t index) { return n[index] / 100.0; };
  const auto add = [&](const base::Message& message, std::string subject = "") {
    world.sheet.facts.push_back({.id = "F", .text = english(message), .subject = std::move(subject)});
  };
  add({"report.results.score",
       {{"score", share(4)}, {"wins", n[7]}, {"draws", n[1]}, {"losses", n[8]}, {"grade", "C"}}});
  add({"leak.cost", {{"points", n[0]}}}, "Hung pieces");
  add({"leak.about.missed_mate", {{"count", n[2]}}}, "Missed mates");
  add({"strength.tactic_success", {{"share", share(6)}, {"theirs", share(5)}}});
  add({"report.endgames.winning", {{"count", n[2]}, {"total", n[3]}}});
  world.relations = {
      {{"You scored {number}%.", "Your score is {number} percent.", "Overall, you score {number}%."},
       {{{"number", at(4)}}}},
      {{"You have {number} {resultn}.", "{number} of your games were {resultn}.", "You {resulted} {number} games."},
       {{{"number", at(7)}, {"result", "win"}},
        {{"number", at(1)}, {"result", "draw"}},
        {{"number", at(8)}, {"result", "loss"}}}},
      {{"Hung pieces cost you {number} points in every 100 games.",
        "You lose {number} points per 100 games by hanging pieces."},
       {{{"number", at(0)}}}},
      {{"You missed a mate {number} times.", "You have missed {number} checkmates."}, {{{"number", at(2)}}}},
      {{"You find {number}% of your tactics, while your opponents find {number2}% of theirs.",
        "Your opponents find {number2}% of the tactics that they get, and you {number}%."},
       {{{"number", at(6)}, {"number2", at(5)}}}},
      {{"You {resulted} {number} out of {number2} winning endgames.",
        "Of the {number2} endgames that you entered winning, you {resulted} {number}."},
       {{{"result", "win"}, {"number", at(2)}, {"number2", at(3)}}}},
  };
  return world;
}

}  // namespace

std::vector<World> worlds(std::mt19937& random) {
  const std::vector<Trap> all_traps = traps();
  std::vector<World> found;
  for (int count = 0; count < worlds_of_each_kind; ++count) {
    found.push_back(judged_world(pick(all_traps, random), random));
    found.push_back(report_world(random));
    found.push_back(endgame_world(pick(endgames::basics(), random), random));
    found.push_back(lesson_world(pick(all_traps, random), random));
  }
  for (World& world : found) {
    std::erase_if(world.relations, [](const Relation& relation) { return relation.truths.empty(); });
  }
  return found;
}

}  // namespace takeback::prose
