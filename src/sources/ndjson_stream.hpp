#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "net/http_session.hpp"
#include "sources/json_fields.hpp"

namespace takeback::sources {

/// The cap on a stream's bytes that have come and are not yet read.
inline constexpr std::size_t max_stream_backlog_bytes = std::size_t{32} << 20U;

enum class Flow : std::uint8_t { go_on, break_off };

/// Reads a reply of one JSON object a line, as it comes. A line that is half received or no object throws a
/// net::Setback. `on_pause` is called after the first objects, and then about twice a second, also while nothing comes.
/// Returns `break_off` if a callback did.
Flow read_ndjson(net::HttpSession& reply, const std::function<Flow(const Json&)>& on_object,
                 const std::function<Flow()>& on_pause);

}  // namespace takeback::sources
