#pragma once

#include <string>
#include <string_view>

#include "http/request.hpp"
#include "text/catalogue.hpp"

namespace takeback::http {

/// The language of the query's `lang`, else of Accept-Language, else the server's own. As with the header, a language
/// that has no catalogue is passed over.
std::string language_for(const Request& request, std::string_view servers_language);

/// For the sentences of the answer.
const text::Catalogue& catalogue_of(const Request& request);

}  // namespace takeback::http
