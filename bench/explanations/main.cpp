// Runs the claim checker over every explanation of a library, and counts the causes. docs/explanations.md has the
// usage.
#include <algorithm>
#include <chrono>
#include <exception>
#include <filesystem>
#include <iostream>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "chess/fen.hpp"
#include "chess/san.hpp"
#include "explain/checker.hpp"
#include "explain/explain.hpp"
#include "store/analyses.hpp"
#include "store/games.hpp"
#include "text/catalogue.hpp"

namespace takeback {
namespace {

using review::Label;

/// How much an explanation of an error says.
enum class Reason : std::uint8_t {
  concrete,  ///< Mate, material, a draw or the result of an endgame.
  feature,   ///< A positional difference, by name.
  none,      ///< Only the lines and the winning chances.
};

Reason reason_of(const explain::Commentary& commentary) {
  if (commentary.cause != explain::Cause::positional) {
    return Reason::concrete;
  }
  return commentary.why_bad->sentences.front().key == "explain.bad.unclear" ? Reason::none : Reason::feature;
}

std::string san_of(const chess::Position& start, std::span<const chess::Move> moves) {
  const chess::History line(start, moves);
  std::string text;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    text += (ply == 0 ? "" : " ") + to_san(line.position(ply), moves[ply]);
  }
  return text;
}

/// One move of a game, and all that is said of it.
struct Subject {
  library::GameId id{};
  const chess::History& history;
  const facts::GameFacts& facts;
  std::size_t index = 0;
  review::Verdict verdict;
  explain::Commentary commentary;
};

class Survey {
public:
  explicit Survey(bool lists_all) : lists_all_(lists_all) {}

  void add_game(library::GameId id, const chess::History& history, const facts::GameFacts& facts) {
    ++games_;
    for (std::size_t index = 0; index < history.plies(); ++index) {
      if (const auto verdict = judge(history, facts, index, review::Scheme::standard, review::Book::consult)) {
        const auto started = std::chrono::steady_clock::now();
        const Subject subject{id, history, facts, index, *verdict, explain::comment_on(history, facts, index, verdict)};
        explaining_ += std::chrono::steady_clock::now() - started;
        add_move(subject);
      }
    }
  }

  [[nodiscard]] bool passes() const { return false_claims_ == 0 && explanations_ > 0; }

  void print() {
    fmt::print("{} games, {} moves, {} great, {} brilliant; {:.2f} ms a game to explain\n", games_, moves_,
               labels_[Label::great], labels_[Label::brilliant], explaining_.count() / std::max(games_, 1));
    fmt::print("{} explanations, {} claims, {} false\n\n", explanations_, claims_, false_claims_);
    fmt::print("{:<32}{:>12}{:>12}{:>12}\n", "", "blunders", "mistakes", "inaccuracies");
    for (const explain::Cause cause : base::all_values<explain::Cause>()) {
      print_shares(base::name_of(cause), causes_[cause]);
    }
    fmt::print("\n");
    print_shares("not positional", reasons_[Reason::concrete]);
    print_shares("positional, with a named reason", reasons_[Reason::feature]);
    print_shares("only lines and numbers", reasons_[Reason::none]);
    fmt::print("{:<32}{:>12}{:>12}{:>12}\n", "moves", labels_[Label::blunder], labels_[Label::mistake],
               labels_[Label::inaccuracy]);
  }

private:
  using ByLabel = std::map<Label, int>;

  void add_move(const Subject& subject) {
    const explain::Commentary& commentary = subject.commentary;
    const Label label = subject.verdict.label == Label::missed_win ? Label::blunder : subject.verdict.label;
    ++moves_;
    ++labels_[label];
    if (commentary.cause) {
      ++causes_[*commentary.cause][label];
      ++reasons_[reason_of(commentary)][label];
    }
    const std::string faults = check(subject, commentary.why_bad) + check(subject, commentary.why_best);
    if (!faults.empty() || (lists_all_ && commentary.why_best)) {
      print_move(subject);
      fmt::print("{}\n", faults);
    }
  }

  std::string check(const Subject& subject, const std::optional<explain::Explanation>& explanation) {
    std::string faults;
    if (explanation) {
      ++explanations_;
      claims_ += explanation->claims.size();
      for (const explain::Claim& claim :
           false_claims(explanation->claims, subject.history, subject.facts, subject.index)) {
        ++false_claims_;
        faults += "  FALSE: " + describe(claim) + "\n";
      }
    }
    return faults;
  }

  void print_move(const Subject& subject) const {
    const auto& [id, history, facts, index, verdict, commentary] = subject;
    const chess::Position& before = history.position(index);
    fmt::print("game {} ply {}: {} {} {}, {:.0f}% to {:.0f}%\n  {}\n", library::to_string(id), index + 1,
               to_san(before, history.moves()[index]), base::name_of(verdict.label),
               commentary.cause ? base::name_of(*commentary.cause) : "-", verdict.win_before(), verdict.win_after(),
               to_fen(before));
    fmt::print("  best line: {}\n  reply: {}\n", san_of(before, facts.positions[index].lines.at(0).moves),
               san_of(history.position(index + 1), facts.positions[index + 1].lines.at(0).moves));
    print_text("why bad", commentary.why_bad);
    print_text("why best", commentary.why_best);
  }

  void print_text(std::string_view heading, const std::optional<explain::Explanation>& explanation) const {
    if (explanation) {
      fmt::print("  {}: {}\n", heading, catalogue_.paragraph(explanation->sentences));
    }
  }

  void print_shares(std::string_view name, ByLabel& counts) {
    fmt::print("{:<32}", name);
    for (const Label label : {Label::blunder, Label::mistake, Label::inaccuracy}) {
      fmt::print("{:>11.1f}%", 100.0 * counts[label] / std::max(labels_[label], 1));
    }
    fmt::print("\n");
  }

  bool lists_all_;
  text::Catalogue catalogue_;
  int games_ = 0;
  int moves_ = 0;
  int explanations_ = 0;
  std::size_t claims_ = 0;
  int false_claims_ = 0;
  std::chrono::duration<double, std::milli> explaining_{};
  ByLabel labels_;
  std::map<explain::Cause, ByLabel> causes_;
  std::map<Reason, ByLabel> reasons_;
};

int run(std::span<char*> arguments) {
  const bool lists_all = arguments.size() == 3 && std::string_view(arguments[2]) == "--list";
  if ((arguments.size() != 2 && !lists_all) || !std::filesystem::is_directory(arguments[1])) {
    fmt::print(stderr, "usage: check_explanations DATA_FOLDER [--list]\n");
    return 2;
  }
  store::Database database(arguments[1]);
  const store::Reader reader = database.read();
  Survey survey(lists_all);
  for (const library::GameId id : store::all_games(reader)) {
    if (const auto analysis = store::load_best_analysis(reader, id); analysis && analysis->provenance.engine) {
      survey.add_game(id, store::load_game(reader, id).value().history(), analysis->facts);
    }
  }
  survey.print();
  return survey.passes() ? 0 : 1;
}

}  // namespace
}  // namespace takeback

int main(int argc, char** argv) {
  try {
    return takeback::run({argv, static_cast<std::size_t>(argc)});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
