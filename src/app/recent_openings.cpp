#include "app/recent_openings.hpp"

#include "store/openings.hpp"

namespace takeback::app {

std::shared_ptr<const library::OwnOpenings> RecentOpenings::load(const store::Reader& reader,
                                                                 const library::Scope& scope) {
  const std::int64_t revision = store::revision(reader);
  const std::scoped_lock lock(mutex_);
  if (!openings_ || revision != revision_ || scope != scope_) {
    openings_ = std::make_shared<const library::OwnOpenings>(store::openings_in(reader, scope));
    revision_ = revision;
    scope_ = scope;
  }
  return openings_;
}

}  // namespace takeback::app
