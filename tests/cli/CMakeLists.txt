takeback_tests(stand_in_mail stand_in_sites)
add_dependencies(cli_tests takeback)
target_compile_definitions(cli_tests PRIVATE "TAKEBACK_PROGRAM=\"$<TARGET_FILE:takeback>\"")

find_program(PGN_EXTRACT pgn-extract PATHS /usr/games)
target_compile_definitions(cli_tests PRIVATE "PGN_EXTRACT=\"${PGN_EXTRACT}\"")
