#include <ostream>

#include "api/game_json.hpp"
#include "app/explain.hpp"
#include "cli/coach_text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/wording.hpp"

namespace takeback::cli {
namespace {

void print_chances_and_line(const Console& console, const app::ExplainedMove& explained, review::Scheme scheme) {
  const review::Verdict& verdict = explained.review.verdict.value();
  console.out() << '\n';
  console.say({"cli.explain.chances",
               {{"side", base::name_of(explained.review.mover)},
                {"best", verdict.win_before()},
                {"played", verdict.win_after()},
                {"scheme", base::name_of(scheme)}}});
  console.say(
      {"cli.explain.best_line", {{"line", line_text(console, explained.position, explained.review.best_line)}}});
}

ExitCode run_explain(Context& context) {
  const Interrupt interrupt;
  // One position needs no library, so no data folder is made for it.
  engine::Pool engines(app::engine_settings(context.settings()));
  const review::Scheme scheme = context.settings().scheme;
  const app::ExplainedMove explained =
      app::explain_move(engines, context.arguments().required("--fen"), context.arguments().required("--move"), scheme,
                        interrupt.token());
  const bool rewords = context.arguments().has("--reword");
  Reworder reworder(context, interrupt.token());
  if (context.wants_json()) {
    api::Json json = api::explained_move_json(explained, scheme, context.catalogue());
    if (rewords) {
      json["rewordings"] = reworder.json(explained);
    }
    context.print_json(json);
    return ExitCode::success;
  }
  if (rewords) {
    reworder.print(explained);
  } else {
    print_commentary(context.console(), explained.position, explained.move, explained.review.verdict.value().label,
                     explained.commentary);
  }
  print_chances_and_line(context.console(), explained, scheme);
  return ExitCode::success;
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .help_key = "cli.help.explain",
          .parameters = {{"--fen", "cli.help.explain_fen", Arity::required},
                         {"--move", "cli.help.explain_move", Arity::required},
                         {"--reword", "ask.help_reword", Arity::flag}},
          .run = run_explain};
}

}  // namespace takeback::cli
