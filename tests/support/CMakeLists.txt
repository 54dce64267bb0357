find_package(CURL REQUIRED)

file(GLOB files CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(test_support STATIC ${files})
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC takeback_game takeback_facts GTest::gmock GTest::gtest rapidcheck
                                   PRIVATE CURL::libcurl)
# Apart, so that a program with a main() of its own can use the rest.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS "TAKEBACK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
