#include "app/video/film.hpp"

#include <algorithm>
#include <utility>

#include "app/video/speakable.hpp"
#include "chess/san.hpp"

namespace takeback::app {
namespace {

using namespace std::chrono_literals;
using lesson::Telling;
namespace palette = picture::palette;

constexpr std::size_t bars_shown = 3;
constexpr auto chapter_pause = 600ms;

std::chrono::milliseconds pause_after(const lesson::Scene& scene) {
  switch (scene.telling) {
    case Telling::call: return scene.chapter == lesson::Chapter::line ? 350ms : 650ms;
    case Telling::guidance: return 600ms;
    case Telling::finding: return 900ms;
    case Telling::question: break;
  }
  return 3s;
}

picture::Paint paint_of(lesson::Tone tone) {
  switch (tone) {
    case lesson::Tone::best: return palette::arrow_green;
    case lesson::Tone::error: return palette::arrow_red;
    case lesson::Tone::attack: return palette::arrow_yellow;
    case lesson::Tone::guard: break;
  }
  return palette::arrow_blue;
}

std::vector<video::ListedMove> move_list(const lesson::Scene& scene, const text::Catalogue& catalogue) {
  const chess::History& line = scene.board;
  std::vector<video::ListedMove> moves;
  for (std::size_t ply = 0; ply < line.plies(); ++ply) {
    const chess::Position& before = line.position(ply);
    const chess::Move move = line.moves()[ply];
    moves.push_back({before.turn() == chess::Color::white ? numbered_move(before, move, catalogue)
                                                          : catalogue.localise_san(to_san(before, move))});
  }
  if (!moves.empty()) {
    moves.back().label = scene.label;
  }
  return moves;
}

/// The moves most played, among them always the one with an arrow, in its colour.
std::vector<video::Bar> choice_bars(const lesson::Lesson& lesson, const lesson::Scene& scene,
                                    const text::Catalogue& catalogue) {
  std::vector<video::Bar> bars;
  for (const lesson::Choice& choice : lesson.choices) {
    video::Bar bar{.name = catalogue.localise_san(to_san(lesson.position(), choice.move)), .count = choice.games};
    const auto arrow = std::ranges::find_if(scene.arrows, [&](const lesson::Arrow& drawn) {
      return drawn.from == choice.move.from() && drawn.to == choice.move.destination();
    });
    if (arrow != scene.arrows.end()) {
      bar.paint = paint_of(arrow->tone);
      bars.resize(std::min(bars.size(), bars_shown - 1));
    }
    if (bars.size() < bars_shown) {
      bars.push_back(std::move(bar));
    }
  }
  return bars;
}

video::Slide slide_of(const lesson::Lesson& lesson, const lesson::Scene& scene, const text::Catalogue& catalogue) {
  const chess::History& line = scene.board;
  video::Slide slide{.chapter = static_cast<std::size_t>(scene.chapter),
                     .board = {.position = line.current(), .bottom = lesson.side(), .marked = scene.squares},
                     .moves = move_list(scene, catalogue),
                     .pause = pause_after(scene)};
  if (line.plies() > 0) {
    slide.board.last_move = line.moves().back();
  }
  if (scene.takes_back) {
    slide.travel = {.before = line.current(), .move = *scene.takes_back, .backwards = true};
  } else if (scene.makes_move) {
    slide.travel = {.before = line.position(line.plies() - 1), .move = line.moves().back()};
  }
  for (const lesson::Arrow& arrow : scene.arrows) {
    slide.board.arrows.push_back({arrow.from, arrow.to, paint_of(arrow.tone)});
  }
  if (scene.chances) {
    slide.gauge = {*scene.chances, catalogue.format({"lesson.percent", {{"percent", *scene.chances}}})};
  }
  if (scene.shows_choices) {
    slide.bars = choice_bars(lesson, scene, catalogue);
  }
  return slide;
}

}  // namespace

std::string numbered_move(const chess::Position& position, chess::Move move, const text::Catalogue& catalogue) {
  return std::to_string(position.move_number()) + (position.turn() == chess::Color::white ? ". " : "… ") +
         catalogue.localise_san(to_san(position, move));
}

video::Film film_of(const lesson::Lesson& lesson, const Script& script, const text::Catalogue& catalogue) {
  video::Film film{
      .language = catalogue.language(),
      .title = catalogue.format({"lesson.title", {{"move", numbered_move(lesson.position(), lesson.move, catalogue)}}}),
      .opening = std::string(lesson.opening()),
      .chapters = {},
      .bars_heading = catalogue.format({"lesson.choices"}),
      .gauge_heading = catalogue.format({"lesson.chances"}),
      .credit = catalogue.format({"lesson.credit", {{"source", base::name_of(script.source)}}}),
      .slides = {}};
  for (const lesson::Chapter chapter : base::all_values<lesson::Chapter>()) {
    film.chapters.push_back(catalogue.format({"lesson.chapter." + std::string(base::name_of(chapter))}));
  }
  for (std::size_t index = 0; index < script.scenes.size(); ++index) {
    const lesson::Scene& scene = script.scenes[index];
    video::Slide& slide = film.slides.emplace_back(slide_of(lesson, scene, catalogue));
    slide.caption = script.texts[index];
    slide.spoken = speakable(slide.caption, catalogue);
    if (index + 1 == script.scenes.size() || script.scenes[index + 1].chapter != scene.chapter) {
      slide.pause += chapter_pause;
    }
  }
  return film;
}

}  // namespace takeback::app
