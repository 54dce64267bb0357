#include "api/catalogue_text.hpp"

#include <fmt/core.h>

#include "report/sentence.hpp"

namespace takeback::api {
namespace {

std::string minimum_text(const report::Definition& definition, const text::Catalogue& catalogue) {
  return catalogue.format(report::word("sample", definition.sample, {{"count", definition.minimum}}).message);
}

std::string source_text(const report::Definition& definition, const text::Catalogue& catalogue) {
  return catalogue.format(report::word("report.source", definition.source).message);
}

}  // namespace

Json definition_json(const report::Definition& definition, const text::Catalogue& catalogue) {
  return {{"id", value(definition.metric)},
          {"name", catalogue.format(definition.name())},
          {"formula", catalogue.format(definition.formula())},
          {"statistic", value(definition.statistic)},
          {"unit", value(definition.unit)},
          {"sample", value(definition.sample)},
          {"minimum", definition.minimum},
          {"source", value(definition.source)},
          {"limits", catalogue.format(definition.limits())}};
}

Json catalogue_json(const text::Catalogue& catalogue) {
  const auto rule = [&](const report::Rule& each) -> Json {
    return {{"title", catalogue.format(each.title)}, {"text", catalogue.format(each.text)}};
  };
  const auto metric = [&](const report::Definition& each) { return definition_json(each, catalogue); };
  return {{"metrics", array_of(report::catalogue(), metric)}, {"rules", array_of(report::general_rules(), rule)}};
}

std::string catalogue_markdown(const text::Catalogue& catalogue) {
  const auto say = [&](const char* key) { return catalogue.format({key}); };
  std::string page = fmt::format("# {}\n\n{}\n\n", say("report.reference.title"), say("report.reference.lead"));
  page += fmt::format("| `metric` | {} | {} | {} | {} | {} |\n|---|---|---|---|---|---|\n",
                      say("report.reference.name"), say("report.reference.formula"), say("report.reference.minimum"),
                      say("report.reference.source"), say("report.reference.limits"));
  for (const report::Definition& each : report::catalogue()) {
    page += fmt::format("| `{}` | {} | {} | {} | {} | {} |\n", base::name_of(each.metric),
                        catalogue.format(each.name()), catalogue.format(each.formula()), minimum_text(each, catalogue),
                        source_text(each, catalogue), catalogue.format(each.limits()));
  }
  for (const report::Rule& rule : report::general_rules()) {
    page += fmt::format("\n## {}\n\n{}\n", catalogue.format(rule.title), catalogue.format(rule.text));
  }
  return page;
}

}  // namespace takeback::api
