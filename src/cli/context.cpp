#include "cli/context.hpp"

#include <ostream>

#include "api/json.hpp"

namespace takeback::cli {

Context::Context(Arguments arguments, app::Settings settings, const Console& console)
    : arguments_(std::move(arguments)), settings_(std::move(settings)), console_(&console) {}

app::Application& Context::application() { return application_ ? *application_ : application_.emplace(settings_); }

void Context::print_json(const api::Json& json) const { console_->out() << api::dump(json) << '\n'; }

}  // namespace takeback::cli
