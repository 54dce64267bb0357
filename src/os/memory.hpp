#pragma once

namespace takeback::os {

/// For a process that runs for months, before it starts its threads. Left alone, glibc gives each busy thread a heap
/// of its own, and lets each keep the more of its free memory the larger the blocks that it has seen.
void keep_heaps_small();

/// Gives the system the pages that the heaps hold but do not use.
void return_free_memory();

}  // namespace takeback::os
