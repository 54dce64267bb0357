#include "http/json.hpp"

namespace takeback::http {

Response json_response(const Json& json, Status status) {
  return {status, {{"Content-Type", "application/json"}}, api::dump(json)};
}

}  // namespace takeback::http
