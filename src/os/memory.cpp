#include "os/memory.hpp"

#include <malloc.h>

namespace takeback::os {

#ifdef __GLIBC__

void keep_heaps_small() {
  constexpr int most_heaps = 2;
  constexpr int mebibyte = 1 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe)
  mallopt(M_ARENA_MAX, most_heaps);
  mallopt(M_MMAP_THRESHOLD, 4 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, mebibyte);
  // NOLINTEND(concurrency-mt-unsafe)
}

void return_free_memory() { malloc_trim(0); }

#else

void keep_heaps_small() {}
void return_free_memory() {}

#endif

}  // namespace takeback::os
