add_executable(bench_profiles main.cpp agreement.cpp methods.cpp trial.cpp)
target_link_libraries(bench_profiles PRIVATE takeback_app takeback_pgn)
set_target_properties(bench_profiles PROPERTIES UNITY_BUILD ON)
