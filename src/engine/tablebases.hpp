#pragma once

#include <string>

namespace takeback::engine {

/// A folder of Syzygy files.
struct Tablebases {
  int endings = 0;
  int max_men = 0;
};

/// Looks the folder over, since an engine passes over a wrong one in silence and dies on a damaged file. Several may be
/// given, separated by colons. An empty text names none. Throws base::Error.
Tablebases survey_tablebases(const std::string& folders);

}  // namespace takeback::engine
