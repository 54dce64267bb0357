#pragma once

#include "api/json.hpp"
#include "app/coach/endgame_questions.hpp"
#include "app/coach/model.hpp"
#include "app/coach/report_questions.hpp"
#include "app/coach/rewording.hpp"

// Each answer has `text` with its `source`, ready to show, and beside it the rule text in its parts.
namespace takeback::api {

Json rewording_json(const app::Rewording& rewording, const text::Catalogue& catalogue);
Json report_answer_json(const app::ReportAnswer& answer, const text::Catalogue& catalogue);
Json endgame_answer_json(const app::EndgameAnswer& answer, const text::Catalogue& catalogue);
Json model_trial_json(const app::ModelTrial& trial, const text::Catalogue& catalogue);

}  // namespace takeback::api
