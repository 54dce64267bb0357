#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "sources/site_client.hpp"
#include "sources/source.hpp"

namespace takeback::sources {

class Lichess final : public Source {
public:
  Lichess(const Access& access, Caller caller) : client_(access, std::move(caller)) {}

  Profile look_up(std::string_view username) override;
  void fetch(const FetchRequest& request, const BatchSink& sink) override;

  /// One game by its 8 characters. A game in progress is skipped: helping with one is forbidden.
  game::ReadGame game(std::string_view id);

  /// The PGN of a study: of one chapter, or of all if `chapter` is empty.
  std::string study(std::string_view id, std::string_view chapter);

private:
  SiteClient client_;
};

}  // namespace takeback::sources
