#include "cli/removal.hpp"

#include "api/player_json.hpp"
#include "base/error.hpp"

namespace takeback::cli {

void confirm_removal(const Context& context, const library::Removal& removal) {
  const base::Message question{removal.games == 0 ? "cli.removal_of_no_game" : "cli.removal",
                               {{"games", removal.games},
                                {"analyses", removal.analyses},
                                {"attempts", removal.attempts},
                                {"notes", removal.notes}}};
  if (!context.arguments().has(yes_flag.name) && !context.console().confirm(question)) {
    throw base::Error(base::ErrorKind::conflict, {"cli.not_removed"});
  }
}

void report_removal(const Context& context, const library::Removal& removal) {
  if (context.wants_json()) {
    context.print_json(api::removal_json(removal));
  } else {
    context.console().say({"cli.removed"});
  }
}

}  // namespace takeback::cli
