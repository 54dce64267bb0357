#pragma once

#include <cstddef>
#include <cstdint>

// How much input is accepted. Each limit is far above real use, and docs/import.md lists them all.
namespace takeback::game::limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// Of the main line. The longest tournament game had 538.
inline constexpr std::size_t plies = 4'000;
inline constexpr std::size_t tags = 500;
inline constexpr std::size_t tag_bytes = 16 * kibibyte;
inline constexpr std::size_t comment_bytes = mebibyte;
/// Side lines within side lines.
inline constexpr std::size_t line_depth = 1'000;
/// One game as text, with its comments and side lines.
inline constexpr std::size_t game_bytes = 16 * mebibyte;

inline constexpr std::size_t upload_bytes = 256 * mebibyte;
/// All that one compressed file or archive unpacks to: about a million games with clocks.
inline constexpr std::uint64_t expanded_bytes = std::uint64_t{2'048} * mebibyte;
/// Past the first size, a file may unpack to so many times its own. Real games pack to a tenth at best.
inline constexpr std::uint64_t freely_expanded_bytes = 128 * mebibyte;
inline constexpr std::uint64_t expansion_ratio = 500;
/// Archives within archives.
inline constexpr std::size_t archive_depth = 4;
inline constexpr std::size_t archive_entries = 200'000;

}  // namespace takeback::game::limits
