#pragma once

#include <string>
#include <vector>

#include "mail/drill.hpp"
#include "mail/message.hpp"
#include "training/schedule.hpp"

namespace takeback::mail {

/// What stands at the foot of every mail.
struct Footer {
  std::string player;
  std::string settings_url;
  std::string off_url;
};

/// The puzzles, and their answers a screen further down. There must be at least one.
Letter drill_letter(const std::vector<Drill>& drills, training::Day day, const Footer& footer,
                    const text::Catalogue& catalogue);

Letter test_letter(const Footer& footer, const text::Catalogue& catalogue);

/// A page in the look of the mail, for a preview that has nothing to show.
std::string notice_page(const std::string& title, const std::string& body, const text::Catalogue& catalogue);

}  // namespace takeback::mail
