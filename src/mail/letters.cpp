#include "mail/letters.hpp"

#include <cstddef>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "mail/boards.hpp"
#include "mail/encoding.hpp"
#include "mail/layout.hpp"
#include "text/date_format.hpp"

namespace takeback::mail {
namespace {

using text::Markup;

/// More than a screen of them. Each has a dot, since mail programs fold empty lines away.
constexpr int lines_of_the_fold = 30;

/// The same letter in both forms, written from top to bottom.
class Draft {
public:
  explicit Draft(const text::Catalogue& catalogue) : catalogue_(&catalogue) {}

  void open(const std::string& title, const std::string& lead) {
    html_ += layout::title(title) + layout::paragraph(lead);
    add_lines({title, lead});
  }

  void add_puzzle(std::size_t number, const Drill& drill, const DrillWords& words) {
    const std::string heading = fmt::format("{} · {}", number, words.task);
    const std::string solve = say({"mail.drill.solve"});
    const Markup board = add_board(puzzle_board(drill.exercise), words.white_men + ' ' + words.black_men);
    html_ += layout::section(layout::heading(heading) + layout::note(words.origin) + board +
                             layout::paragraph(words.last_move) + layout::button(solve, drill.solve_url));
    add_lines({heading, words.origin});
    add_lines({text_board(drill.exercise.position().board(), drill.exercise.solver())});
    add_lines({words.white_men, words.black_men, words.last_move});
    add_lines({solve, drill.solve_url});
  }

  void add_fold(const std::string& warning) {
    html_ += layout::section(layout::note(warning)) + layout::fold();
    add_lines({warning});
    for (int line = 0; line < lines_of_the_fold; ++line) {
      text_ += ".\n";
    }
    text_ += '\n';
  }

  void add_answer(std::size_t number, const Drill& drill, const DrillWords& words) {
    const std::string heading = say({"mail.drill.answer", {{"number", number}}});
    const std::string see_game = say({"mail.drill.see_game"});
    html_ += layout::section(layout::heading(heading) + add_board(answer_board(drill.exercise), words.arrows) +
                             verdict(review::Label::best, words.solution) + layout::paragraph(words.why_best) +
                             layout::paragraph(words.also_correct) + verdict(drill.label, words.played) +
                             layout::paragraph(words.why_bad) + layout::note(words.chances) +
                             layout::note(layout::link(see_game, drill.game_url)));
    add_lines({heading, words.solution, words.why_best, words.also_correct});
    add_lines({words.played, words.why_bad, words.chances});
    add_lines({see_game, drill.game_url});
  }

  void add_footer(const std::string& remark, const Footer& footer) {
    const std::string reason = say({"mail.footer.reason", {{"player", on_one_line(footer.player)}}});
    const std::string settings = say({"mail.footer.settings"});
    const std::string off = say({"mail.footer.off"});
    const Markup links =
        layout::link(settings, footer.settings_url) + Markup::trusted(" · ") + layout::link(off, footer.off_url);
    add_lines({"-- ", remark, reason});
    add_lines({settings, footer.settings_url});
    add_lines({off, footer.off_url});
    html_ += layout::section(layout::note(remark) + layout::note(reason) + layout::note(links));
  }

  Letter finish(const std::string& subject, const std::string& teaser) && {
    return {.subject = subject,
            .language = catalogue_->language(),
            .text = std::move(text_),
            .html = layout::document({.title = subject, .teaser = teaser, .content = html_}, *catalogue_),
            .images = std::move(images_)};
  }

private:
  [[nodiscard]] std::string say(const base::Message& message) const { return catalogue_->format(message); }

  [[nodiscard]] Markup verdict(review::Label label, const std::string& words) const {
    return layout::paragraph(layout::badge(label, say({fmt::format("label.{}", base::name_of(label))})) +
                             Markup::trusted("&nbsp; ") + text::tag("b", words));
  }

  /// One paragraph of the text, of the lines that are not empty.
  void add_lines(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
      text_.append(line).append(line.empty() ? "" : "\n");
    }
    text_ += '\n';
  }

  Markup add_board(std::string png, const std::string& description) {
    // Some mail programs look an id up among all mails, and would show an earlier day's board.
    images_.push_back({.id = random_token() + "@takeback", .png = std::move(png)});
    return layout::board(images_.back().id, description);
  }

  const text::Catalogue* catalogue_;
  std::string text_;
  Markup html_;
  std::vector<Image> images_;
};

}  // namespace

Letter drill_letter(const std::vector<Drill>& drills, training::Day day, const Footer& footer,
                    const text::Catalogue& catalogue) {
  const base::Param count("count", drills.size());
  const std::string title = catalogue.format({"mail.letter.title", {count}});
  const std::string lead = catalogue.format({"mail.letter.lead", {count}});
  std::vector<DrillWords> words;
  Draft draft(catalogue);
  draft.open(title, lead);
  for (const Drill& drill : drills) {
    words.push_back(words_for(drill, catalogue));
    draft.add_puzzle(words.size(), drill, words.back());
  }
  draft.add_fold(catalogue.format({"mail.letter.fold", {count}}));
  for (std::size_t index = 0; index < drills.size(); ++index) {
    draft.add_answer(index + 1, drills[index], words[index]);
  }
  draft.add_footer(catalogue.format({"mail.letter.source"}), footer);
  return std::move(draft).finish(fmt::format("{} · {}", title, text::long_date(day, catalogue.language())), lead);
}

Letter test_letter(const Footer& footer, const text::Catalogue& catalogue) {
  const std::string title = catalogue.format({"mail.test.title"});
  const std::string lead = catalogue.format({"mail.test.lead"});
  Draft draft(catalogue);
  draft.open(title, lead);
  draft.add_footer(catalogue.format({"mail.test.links"}), footer);
  return std::move(draft).finish(title, lead);
}

std::string notice_page(const std::string& title, const std::string& body, const text::Catalogue& catalogue) {
  return layout::document({.title = title, .content = layout::title(title) + layout::paragraph(body)}, catalogue);
}

}  // namespace takeback::mail
