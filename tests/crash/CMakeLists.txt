add_executable(crash_trial activities.cpp inspection.cpp main.cpp ../cli/program_run.cpp ../cli/server_run.cpp)
target_link_libraries(crash_trial PRIVATE takeback_pgn takeback_store stand_in_sites test_support)
target_compile_definitions(crash_trial PRIVATE "TAKEBACK_PROGRAM=\"$<TARGET_FILE:takeback>\"")
add_dependencies(crash_trial takeback)

add_test(NAME crash.trial COMMAND crash_trial 4)
set_tests_properties(crash.trial PROPERTIES TIMEOUT 600)
