#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "app/application.hpp"
#include "app/importer.hpp"
#include "base/message.hpp"
#include "library/ids.hpp"

namespace takeback::app {

/// A file or pasted text: games in any form that can be imported, or links to them.
struct Upload {
  std::string name;
  std::string_view bytes;
  std::optional<library::PlayerId> player;
};

struct UploadReport {
  ImportReport games;
  std::vector<base::Message> problems;  ///< Of parts that could not be read, such as one file of an archive.
};

/// Throws base::Error if no game at all is found. A stop throws too, and the games stored until then stay.
UploadReport import_upload(Application& application, const Upload& upload, const std::stop_token& stop);

}  // namespace takeback::app
