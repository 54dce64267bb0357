find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

takeback_layer(PUBLIC fmt::fmt tl::expected)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "TAKEBACK_VERSION=\"${PROJECT_VERSION}\"")
