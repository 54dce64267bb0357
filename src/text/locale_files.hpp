#pragma once

#include <span>

#include "base/embedded_file.hpp"

namespace takeback::text {

/// The files of locales/, with paths such as "en/common.json".
std::span<const base::EmbeddedFile> locale_files();

}  // namespace takeback::text
