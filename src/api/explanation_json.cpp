#include "api/explanation_json.hpp"

#include "api/chess_json.hpp"
#include "base/text_source.hpp"

namespace takeback::api {
namespace {

Json arrow_json(const explain::Arrow& arrow) {
  return {{"from", arrow.from.name()}, {"to", arrow.to.name()}, {"kind", value(arrow.kind)}};
}

Json explanation_json(const chess::Position& position, const std::optional<explain::Explanation>& explanation,
                      const text::Catalogue& catalogue) {
  if (!explanation) {
    return nullptr;
  }
  Json json;
  json["source"] = value(base::TextSource::rule);
  json["text"] = catalogue.paragraph(explanation->sentences);
  json["sentences"] = array_of(explanation->sentences,
                               [&](const base::Message& sentence) { return message_json(sentence, catalogue); });
  json["line"] = line_json(position, explanation->line);
  json["at"] = explanation->at;
  json["squares"] = array_of(explanation->squares, [](chess::Square square) { return square.name(); });
  json["arrows"] = array_of(explanation->arrows, arrow_json);
  return json;
}

}  // namespace

Json motifs_json(std::span<const tactics::Motif> motifs) {
  return array_of(motifs, [](tactics::Motif motif) { return value(motif); });
}

Json explanations_json(const chess::Position& position, const std::optional<explain::Explanation>& why_bad,
                       const std::optional<explain::Explanation>& why_best, const text::Catalogue& catalogue) {
  return {{"why_bad", explanation_json(position, why_bad, catalogue)},
          {"why_best", explanation_json(position, why_best, catalogue)}};
}

}  // namespace takeback::api
