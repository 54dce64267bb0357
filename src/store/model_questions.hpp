#pragma once

#include <optional>
#include <string>

#include "library/ids.hpp"
#include "store/database.hpp"

// How many questions about a report have gone to the model. The report is a player's, or else that of a name.
namespace takeback::store {

/// Since the report last gained games.
int model_questions(const Reader& reader, std::optional<library::PlayerId> player, const std::string& name);
void set_model_questions(Writer& writer, std::optional<library::PlayerId> player, const std::string& name, int asked);

}  // namespace takeback::store
