#include "app/coach/endgame_questions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/coach/named_moves.hpp"
#include "app/coach/sheets.hpp"
#include "base/strings.hpp"
#include "chess/san.hpp"

namespace takeback::app {
namespace {

/// The player moves first, so their turns have even indexes.
std::size_t turn_in_question(const endgames::Exercise& play) {
  if (play.finish && play.finish->fault) {
    return play.finish->fault->index;
  }
  const std::size_t last = play.history.plies() - (play.history.ending() ? 1 : 0);
  return last - (last % 2);
}

/// "You win with best play" is true, and yet reads as a yes to "Does Kd5 win?".
bool speaks_of_what_was_asked(const EndgameAnswer& answer) {
  const auto is_mentioned = [&](const endgames::Remark& remark) {
    const chess::Move move = remark.supposed.empty() ? remark.play.line.front() : remark.supposed.back();
    chess::Position position = answer.inquiry.position;
    for (std::size_t index = 1; index < remark.supposed.size(); ++index) {
      position.play(remark.supposed[index - 1]);
    }
    const std::string san = chess::to_san(position, move);
    const std::string notation = san.substr(0, san.find_first_of("+#"));
    const std::string square = move.destination().name();
    return std::ranges::any_of(base::words(answer.model.text), [&](std::string_view word) {
      return word.starts_with(notation) || word.starts_with(square);
    });
  };
  if (answer.inquiry.asked.empty()) {
    // A caveat then says that the named move is not legal.
    return answer.caveats.empty() || answer.model.text.find("not legal") != std::string::npos;
  }
  return std::ranges::any_of(answer.inquiry.asked, is_mentioned);
}

}  // namespace

EndgameAnswer EndgameQuestions::about(const chess::Position& position, const Question& question,
                                      const text::Catalogue& catalogue, const std::stop_token& stop) {
  EndgameAnswer answer = analyse(chess::History(position), std::nullopt, question, catalogue, stop);
  put_into_words(answer, question, catalogue, stop);
  return answer;
}

EndgameAnswer EndgameQuestions::about(library::EndgameExerciseId id, const Question& question,
                                      const text::Catalogue& catalogue, const training::Moment& now,
                                      const std::stop_token& stop) {
  const endgames::Exercise play = coach_->get(id, now.day).exercise.play;
  const std::size_t turn = turn_in_question(play);
  const auto played = turn < play.history.plies() ? std::optional(play.history.moves()[turn]) : std::nullopt;
  EndgameAnswer answer = analyse(play.history.first(turn), played, question, catalogue, stop);
  coach_->count_as_hint(id, answer.inquiry.position, answer.inquiry.best.play.line.front(), now);
  put_into_words(answer, question, catalogue, stop);
  return answer;
}

EndgameAnswer EndgameQuestions::analyse(const chess::History& history, std::optional<chess::Move> played,
                                        const Question& question, const text::Catalogue& catalogue,
                                        const std::stop_token& stop) {
  const EndgameFacts facts = coach_->facts_of(history, stop);
  const auto moves_named_in = [&](const text::Catalogue& language) {
    return named_moves(move_mentions(question, facts.position.turn(), language), history, facts.best_line.at(0));
  };
  NamedMoves named = moves_named_in(catalogue);
  if (named.lines.empty() && !named.has_illegal) {
    named = moves_named_in(text::catalogue_for(text::english));
  }
  if (named.lines.empty() && played) {
    named.lines = {{*played}};
  }
  EndgameAnswer answer{.inquiry = coach_->inquire(history, facts, named.lines, stop), .caveats = {}, .model = {}};
  if (named.has_illegal) {
    answer.caveats.push_back({"ask.endgame.illegal"});
  }
  if (named.has_more) {
    answer.caveats.push_back({"ask.endgame.more"});
  }
  return answer;
}

void EndgameQuestions::put_into_words(EndgameAnswer& answer, const Question& question, const text::Catalogue& catalogue,
                                      const std::stop_token& stop) {
  answer.model = with_model(application_->current_settings(), catalogue.language(), [&](const llm::Endpoint& endpoint) {
    return corrected_or_trimmed(ModelWriter(endpoint,
                                            {.sheet = sheet_of(answer.inquiry, answer.caveats),
                                             .task = fmt::format("Answer this question: {}", question.quoted())},
                                            stop));
  });
  if (!answer.model.text.empty() && !speaks_of_what_was_asked(answer)) {
    answer.model = {.outcome = ModelOutcome::withheld, .notice = base::Message{"model.outcome.beside"}};
  }
}

}  // namespace takeback::app
