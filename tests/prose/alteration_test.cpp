#include <array>
#include <iostream>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "prose/check.hpp"
#include "statements.hpp"

namespace takeback::prose {
namespace {

constexpr int statements = 500;
constexpr std::array<std::string_view, 6> kinds{"square", "colour", "piece", "move", "number", "result"};

std::string capitalised(std::string text) {
  text.front() = base::to_upper(text.front());
  return text;
}

/// Every way in which a wording may ask for a filler: {Colour's} is "White's" or "your", {Move} is in words.
std::map<std::string, std::string> forms_of(const Fillers& fillers, const World& world, bool is_personal) {
  const std::map<std::string, std::array<std::string, 4>> results{{"win", {"wins", "win", "wins", "won"}},
                                                                  {"draw", {"draws", "draw", "draws", "drew"}},
                                                                  {"loss", {"loses", "lose", "losses", "lost"}}};
  std::map<std::string, std::string> forms = fillers;
  for (const auto& [gap, filler] : fillers) {
    if (gap.starts_with("colour")) {
      const bool is_player = filler == base::name_of(world.sheet.player.value());
      const std::string personal = is_player ? "your" : "your opponent's";
      forms[capitalised(gap)] = is_personal && !is_player ? "your opponent" : capitalised(filler);
      forms[capitalised(gap) + "'s"] = is_personal ? personal : capitalised(filler) + "’s";
    } else if (gap.starts_with("move")) {
      forms[capitalised(gap)] = world.moves_in_words.contains(filler) ? world.moves_in_words.at(filler) : filler;
    } else if (gap == "result") {
      const auto& [verb_s, verb, plural, past] = results.at(filler);
      forms.insert({{"results", verb_s}, {"resultv", verb}, {"resultn", plural}, {"resulted", past}});
    }
  }
  return forms;
}

std::string worded(std::string text, const std::map<std::string, std::string>& forms) {
  for (auto at = text.find('{'); at != std::string::npos; at = text.find('{')) {
    const std::size_t length = text.find('}') - at;
    text.replace(at, length + 1, forms.at(text.substr(at + 1, length - 1)));
  }
  return text.starts_with("your") || text.starts_with("moving") ? capitalised(text) : text;
}

/// Mostly something that the sheet has elsewhere, which is the hardest to catch.
std::string other_filler(std::string_view kind, const World& world, std::mt19937& random) {
  if (kind == "square") {
    const bool is_occupied = random() % 3 != 0;
    return is_occupied ? pick(world.relations.front().truths, random).at("square")
                       : chess::Square(static_cast<int>(random() % chess::square_count)).name();
  }
  if (kind == "number" && random() % 3 == 0) {
    return std::to_string(2 + (random() % 97));
  }
  const std::map<std::string_view, std::vector<std::string>> fixed{
      {"colour", {"white", "black"}},
      {"piece", {"pawn", "knight", "bishop", "rook", "queen", "king"}},
      {"result", {"win", "draw", "loss"}}};
  return pick(fixed.contains(kind) ? fixed.at(kind) : world.alternatives.at(std::string(kind)), random);
}

struct Pair {
  std::string truth;
  std::string lie;
};

/// A true statement, and the same with one filler of a kind altered so that it is false.
std::optional<Pair> altered_statement(const World& world, std::string_view kind, std::mt19937& random) {
  const Relation& relation = pick(world.relations, random);
  const Fillers& truth = pick(relation.truths, random);
  const std::string& gap = pick(truth, random).first;
  if (!gap.starts_with(kind)) {
    return std::nullopt;
  }
  Fillers lie = truth;
  lie[gap] = other_filler(kind, world, random);
  if (relation.truths.contains(lie) || relation.doubtful.contains(lie)) {
    return std::nullopt;
  }
  const std::string& wording = pick(relation.wordings, random);
  const bool is_personal = random() % 3 == 0;
  return Pair{worded(wording, forms_of(truth, world, is_personal)), worded(wording, forms_of(lie, world, is_personal))};
}

/// --gtest_random_seed=N tries other statements.
TEST(Alterations, NoFalseStatementPassesAndNineInTenTrueOnesDo) {
  std::mt19937 random(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)));
  const std::vector<World> all = worlds(random);
  int passed = 0;
  int false_passed = 0;
  std::string refusals;
  for (std::size_t made = 0; made < statements;) {
    const World& world = pick(all, random);
    const auto pair = altered_statement(world, kinds.at(made % kinds.size()), random);
    if (!pair) {
      continue;
    }
    ++made;
    const std::vector<Verdict> verdicts = check(world.sheet, pair->truth);
    passed += all_pass(verdicts) ? 1 : 0;
    refusals += corrections(verdicts);
    if (all_pass(check(world.sheet, pair->lie))) {
      ++false_passed;
      ADD_FAILURE() << pair->lie << " (for: " << pair->truth << ") "
                    << to_fen(world.sheet.position.value_or(chess::Position()));
    }
  }
  std::cout << "Of " << statements << " each, " << passed << " true and " << false_passed
            << " false statements passed.\n";
  std::cout << refusals;
  EXPECT_GE(passed * 10, statements * 9);
}

}  // namespace
}  // namespace takeback::prose
