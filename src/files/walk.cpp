#include "files/walk.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "base/utf8.hpp"
#include "files/errors.hpp"

namespace takeback::files {
namespace {

namespace fs = std::filesystem;
using base::ErrorKind;

/// Also the "._name" that macOS adds to an archive for each file.
bool is_hidden(const fs::path& path) { return path.filename().native().starts_with('.'); }

class Walker {
public:
  Walker(const Visitor& visitor, UnpackLimits limits) : visitor_(&visitor), limits_(limits) {}

  void visit_path(const fs::path& path, bool in_collection) const {
    std::error_code ignored;  // Opening the file reports it.
    if (fs::is_directory(path, ignored)) {
      visit_folder(path);
    } else {
      FileSource source(path);
      visit_source({base::to_utf8(path.string()), in_collection, &source});
    }
  }

  void visit_source(const PlainFile& file) const {
    UnpackBudget budget(*file.bytes, limits_);
    unpack(file, budget, 0);
  }

private:
  void visit_folder(const fs::path& folder) const {
    std::vector<fs::path> paths;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator(); entry.increment(failure)) {
      std::error_code ignored;
      const bool is_folder = entry->is_directory(ignored) && !entry->is_symlink(ignored);
      if ((is_folder || entry->is_regular_file(ignored)) && !is_hidden(entry->path())) {
        paths.push_back(entry->path());
      }
    }
    if (failure) {
      visitor_->on_problem(base::to_utf8(folder.string()), cannot_read(folder.string(), failure));
    }
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
      visit_path(path, true);
    }
  }

  void unpack(const PlainFile& file, UnpackBudget& budget, std::size_t depth) const {
    const Packing packing = packing_of(file.bytes->head());
    if (packing == Packing::none) {
      visitor_->on_file(file);
      report(file, file.bytes->failure());
    } else if (packing == Packing::unsupported) {
      report(file, file_error(ErrorKind::invalid_input, file.name, {"files.unsupported_packing"}));
    } else if (depth == game::limits::archive_depth) {
      report(file, file_error(ErrorKind::too_large, file.name, {"files.packed_too_deep", {{"limit", depth}}}));
    } else {
      unpack_archive(file, packing, budget, depth);
    }
  }

  void unpack_archive(const PlainFile& file, Packing packing, UnpackBudget& budget, std::size_t depth) const {
    const bool is_collection = packing != Packing::compressed;
    Archive archive(file.name, *file.bytes, packing, budget);
    while (Archive::Entry* const entry = archive.next()) {
      if (!is_collection || !is_hidden(entry->name()) || entry->failure()) {
        unpack({entry->name(), file.in_collection || is_collection, entry}, budget, depth + 1);
      }
    }
    report(file, archive.failure());
  }

  void report(const PlainFile& file, const std::optional<base::Error>& problem) const {
    if (problem) {
      visitor_->on_problem(file.name, *problem);
    }
  }

  const Visitor* visitor_;
  UnpackLimits limits_;
};

}  // namespace

void walk(const Input& input, const Visitor& visitor, UnpackLimits limits) {
  const Walker walker(visitor, limits);
  if (input.kind == Input::Kind::path) {
    walker.visit_path(input.name, false);
  } else if (input.kind == Input::Kind::standard_input) {
    FileSource source;
    walker.visit_source({.name = input.name, .bytes = &source});
  } else {
    MemorySource source(input.bytes);
    walker.visit_source({.name = base::to_utf8(input.name), .bytes = &source});
  }
}

}  // namespace takeback::files
