#pragma once

#include <span>
#include <vector>

#include "app/mail/drill_choice.hpp"
#include "library/player.hpp"
#include "mail/letters.hpp"

// Gives a letter its links into the web app.
namespace takeback::app {

mail::Footer footer_for(const library::PlayerName& player, const Settings& settings);

std::vector<mail::Drill> with_links(std::span<const ChosenDrill> chosen, library::PlayerId player,
                                    const Settings& settings);

}  // namespace takeback::app
