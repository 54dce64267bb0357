takeback_tests(stand_in_sites)
add_dependencies(cli_tests takeback)
target_compile_definitions(cli_tests PRIVATE "TAKEBACK_PROGRAM=\"$<TARGET_FILE:takeback>\"")
