#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace takeback::stand_in {

using Fields = std::map<std::string, std::string, std::less<>>;

struct Request {
  /// Both are empty if the request has none.
  [[nodiscard]] std::string parameter(std::string_view name) const { return value(query, name); }
  [[nodiscard]] std::string header(std::string_view lower_case_name) const { return value(headers, lower_case_name); }

  std::string method;
  std::string path;
  Fields query;
  Fields headers;
  std::string body;
  std::vector<std::string> overlapped;  ///< The paths whose replies were still being sent when it came.

private:
  static std::string value(const Fields& fields, std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? "" : found->second;
  }
};

/// What follows a reply's body.
enum class Ending : std::uint8_t {
  whole,
  cut,    ///< The connection breaks.
  stall,  ///< Nothing more comes, until the client hangs up.
};

struct Reply {
  int status = 200;
  std::string body;
  Fields headers{{"Content-Type", "application/json"}};
  Ending ending = Ending::whole;
  std::chrono::milliseconds pace{};  ///< The wait after each line.
};

}  // namespace takeback::stand_in
