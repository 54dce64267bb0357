#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "facts/searcher.hpp"

namespace takeback::analysis {

/// A search ends at whichever comes first. Ending on a depth wastes nothing; the nodes cap what that may cost.
struct Limit {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
};

/// The facts of one game while they are being gathered. Move `ply` leads from position `ply` to the next.
class GameSearch {
public:
  /// Clears the searcher's memory, and scores the positions that the rules decide. Both arguments must outlive this.
  GameSearch(const chess::History& history, facts::Searcher& searcher);

  /// Replaces what is known of a position, unless the rules decide it or an earlier search got deeper.
  /// Returns the nodes spent.
  std::uint64_t search(std::size_t index, Limit limit);
  /// Backwards, so that each search finds what really happened next in the engine's hash.
  void search_everywhere(Limit limit);
  /// The best line among the moves that were not played; none if the engine cannot leave a move out.
  std::optional<facts::Line> search_alternatives(std::size_t ply, Limit limit);
  /// Gives a position with one legal move the value of the next, without a search.
  void follow_forced_move(std::size_t ply);
  /// A mate that was found stays a mate while the game follows its line, even if a later search overlooked it.
  void carry_mates_forward();

  void add_second_line(std::size_t ply, facts::Line line);
  void confirm(std::size_t ply) { facts_.positions.at(ply).confirmed = true; }

  /// The mover's scores. The position must be known.
  [[nodiscard]] chess::RelativeScore before(std::size_t ply) const;
  [[nodiscard]] chess::RelativeScore after(std::size_t ply) const;
  [[nodiscard]] bool played_best(std::size_t ply) const;
  [[nodiscard]] double loss(std::size_t ply) const;
  [[nodiscard]] bool loses_mate(std::size_t ply) const;
  /// Where the move would be blamed for a mate that one of its two searches merely failed to see: the position after
  /// a move that lets a mate go, or the one before a move that allows it in a game that was lost already.
  [[nodiscard]] std::optional<std::size_t> position_that_may_hide_mate(std::size_t ply) const;

  [[nodiscard]] bool is_decided_by_rules(std::size_t index) const { return decided_by_rules_.at(index); }
  [[nodiscard]] const chess::History& history() const { return *history_; }
  [[nodiscard]] const facts::GameFacts& facts() const { return facts_; }

private:
  facts::SearchResult ask(std::size_t index, Limit limit, std::vector<chess::Move> only);
  [[nodiscard]] const facts::Line& best_line(std::size_t index) const { return facts_.positions.at(index).lines.at(0); }
  [[nodiscard]] chess::Color mover(std::size_t ply) const { return history_->position(ply).turn(); }

  const chess::History* history_;
  facts::Searcher* searcher_;
  std::vector<bool> decided_by_rules_;
  facts::GameFacts facts_;
};

}  // namespace takeback::analysis
