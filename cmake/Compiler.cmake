# Language level, warnings, and the tools that keep a rebuild short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# -O3 takes longer to compile and runs no faster here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Most of a file's compile time goes into library headers, which files compiled together read once.
option(CMAKE_UNITY_BUILD "Compile the files of a folder in batches" ON)

# Keeps the checkout's path out of __FILE__, so that checkouts can share cached objects.
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 raises these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Counting bits is much of the move generator's work, but the default CPU of some virtual machines lacks the instruction.
option(TAKEBACK_PORTABLE "Run on every CPU of the architecture, not only on those like this machine's" OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT TAKEBACK_PORTABLE AND NOT CMAKE_CROSSCOMPILING)
  file(STRINGS /proc/cpuinfo popcnt REGEX "^flags.* popcnt" LIMIT_COUNT 1)
  if(popcnt)
    add_compile_options(-mpopcnt)
  endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base folder, checkouts share their cached objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
