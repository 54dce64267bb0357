#include "prose/inflection.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace takeback::prose {
namespace {

/// Each verb with its past forms.
constexpr auto irregular_pasts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"be", "was were been"}, {"have", "had"},         {"do", "did done"},     {"take", "took taken"},
    {"win", "won"},          {"lose", "lost"},        {"draw", "drew drawn"}, {"give", "gave given"},
    {"hold", "held"},        {"keep", "kept"},        {"leave", "left"},      {"make", "made"},
    {"stand", "stood"},      {"sit", "sat"},          {"hang", "hung"},       {"go", "went gone"},
    {"come", "came"},        {"get", "got"},          {"lead", "led"},        {"throw", "threw thrown"},
    {"bring", "brought"},    {"fall", "fell fallen"}, {"rise", "rose risen"}, {"find", "found"},
    {"meet", "met"},         {"run", "ran"},          {"catch", "caught"},    {"choose", "chose chosen"},
    {"say", "said"},         {"see", "saw seen"},     {"become", "became"},   {"begin", "began begun"},
    {"use", "used"},         {"spoil", "spoilt"},     {"sink", "sank"},       {"think", "thought"},
});

constexpr std::string_view never_inflected =
    "opening ending nothing anything something everything during bring thing sibling always perhaps this thus his its "
    "yours theirs versus whereas towards plus minus focus need speed indeed proceed hundred";

constexpr std::size_t shortest_stem = 3;

std::string without_final_e(std::string_view word) {
  return std::string(word.size() > shortest_stem && word.ends_with('e') ? word.substr(0, word.size() - 1) : word);
}

/// "pinn" is "pin", but "miss" and "fall" are whole.
std::string undoubled(std::string_view stem) {
  const bool doubled = stem.back() == stem[stem.size() - 2] && stem.back() != 's' && stem.back() != 'l';
  return std::string(stem.substr(0, stem.size() - (doubled || stem == "controll" ? 1 : 0)));
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  for (auto at = list.find(word); !word.empty() && at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
      return true;
    }
  }
  return false;
}

Inflection inflection_of(std::string_view word) {
  const auto* const past =
      std::ranges::find_if(irregular_pasts, [&](const auto& verb) { return is_among(word, verb.second); });
  if (past != irregular_pasts.end()) {
    return {without_final_e(past->first), Form::past};
  }
  if (is_among(word, "is are am")) {
    return {"be", Form::with_s};
  }
  if (is_among(word, "has does goes")) {
    return {word == "has" ? "hav" : std::string(word.substr(0, 2)), Form::with_s};
  }
  if (is_among(word, "being doing going")) {
    return {std::string(word.substr(0, 2)), Form::with_ing};
  }
  const auto ends = [&](std::string_view suffix) {
    return word.ends_with(suffix) && word.size() >= suffix.size() + shortest_stem;
  };
  const auto less = [&](std::size_t letters) { return word.substr(0, word.size() - letters); };
  if (is_among(word, never_inflected) || word.ends_with("ss")) {
    return {std::string(word)};
  }
  if (ends("es") || ends("ed")) {
    const Form form = word.back() == 's' ? Form::with_s : Form::past;
    if (less(2).ends_with('i')) {
      return {std::string(less(3)) + 'y', form};
    }
    return {form == Form::past ? undoubled(less(2)) : std::string(less(2)), form};
  }
  if (ends("ing")) {
    return {undoubled(less(3)), Form::with_ing};
  }
  return ends("s") ? Inflection{std::string(less(1)), Form::with_s} : Inflection{without_final_e(word)};
}

}  // namespace takeback::prose
