#pragma once

#include <span>

#include "report/card.hpp"
#include "report/study.hpp"

// Each card is in the file of its name. It counts, and then words its summary from the figures by rule.
namespace takeback::report {

Card results_card(const Study& study);
Card patterns_card(const Study& study);
Card tactics_card(const Study& study);
Card phases_card(const Study& study);
Card conversion_card(const Study& study);
Card clock_card(const Study& study);
Card openings_card(const Study& study);
Card endgames_card(const Study& study);
Card categories_card(const Study& study);
Card trends_card(const Study& study);
Card progress_card(const Study& study);
Card comparison_card(const Study& study, std::span<const PlayedGame> other_period);

}  // namespace takeback::report
