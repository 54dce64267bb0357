#pragma once

#include <string>

#include "api/json.hpp"
#include "report/catalogue.hpp"

// The catalogue of metrics, for the Method page and for docs/metrics.md.
namespace takeback::api {

Json definition_json(const report::Definition& definition, const text::Catalogue& catalogue);

/// An object with `metrics` and `rules`.
Json catalogue_json(const text::Catalogue& catalogue);

std::string catalogue_markdown(const text::Catalogue& catalogue);

}  // namespace takeback::api
