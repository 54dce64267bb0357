#include "http/json.hpp"

namespace takeback::http {

const text::Catalogue& english() {
  static const text::Catalogue catalogue;
  return catalogue;
}

Response json_response(const Json& json, Status status) {
  return {status, {{"Content-Type", "application/json"}}, api::dump(json)};
}

}  // namespace takeback::http
