find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

takeback_layer(USES api app http text PRIVATE CLI11::CLI11 ICU::uc)
# CLI11 is slow to compile, and this file alone includes it.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(takeback ../main.cpp)
target_link_libraries(takeback PRIVATE takeback_cli)
set_target_properties(takeback PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
