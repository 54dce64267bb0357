#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace takeback::sources {

/// Which of a user's Chess.com games are still to be fetched. Chess.com files them by month, and a month can still
/// grow for a while after it has ended.
struct ChesscomCursor {
  struct Month {
    bool is_settled = false;    ///< Read in full when it could no longer change. The rest is then empty.
    std::string etag;           ///< Of a reply whose games have all been handed over.
    std::set<std::string> met;  ///< The games handed over, in a short form.
  };

  /// Text that is no cursor gives one from the beginning.
  static ChesscomCursor parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  std::string list_etag;
  std::map<std::string, Month, std::greater<>> months;  ///< By "2024/05", newest first.
};

}  // namespace takeback::sources
