#include "http/language.hpp"

#include "http/inputs.hpp"

namespace takeback::http {

std::string language_for(const Request& request, std::string_view servers_language) {
  if (const auto named = text::closest_language(Parameters(request.query).text("lang").value_or(""))) {
    return *named;
  }
  return text::preferred_language(request.header("accept-language")).value_or(std::string(servers_language));
}

const text::Catalogue& catalogue_of(const Request& request) { return text::catalogue_for(request.language); }

}  // namespace takeback::http
