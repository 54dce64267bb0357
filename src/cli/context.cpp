#include "cli/context.hpp"

#include <ostream>

#include "api/json.hpp"
#include "cli/startup.hpp"

namespace takeback::cli {

Context::Context(Arguments arguments, app::Settings settings, const Console& console)
    : arguments_(std::move(arguments)), settings_(std::move(settings)), console_(&console) {}

app::Application& Context::application(const std::stop_token& stop) {
  if (!application_) {
    Progress progress(*console_);
    application_.emplace(settings_, reported_startup(*console_, progress, stop));
  }
  return *application_;
}

void Context::print_json(const api::Json& json) const { console_->out() << api::dump(json) << '\n'; }

}  // namespace takeback::cli
