#include "base/version.hpp"

namespace takeback::base {

std::string_view version() { return TAKEBACK_VERSION; }

}  // namespace takeback::base
