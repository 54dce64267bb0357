#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "sources/site_client.hpp"
#include "sources/source.hpp"

namespace takeback::sources {

class Chesscom final : public Source {
public:
  Chesscom(const Access& access, Caller caller) : client_(access, std::move(caller)) {}

  Profile look_up(std::string_view username) override;

  /// A month that fails does not keep the others back: its error is thrown at the end.
  void fetch(const FetchRequest& request, const BatchSink& sink) override;

private:
  SiteClient client_;
  std::string path_prefix_;  // "/pub", once a lookup has shown that the base address lacks it.
};

}  // namespace takeback::sources
