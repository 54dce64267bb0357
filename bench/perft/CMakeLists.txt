add_executable(perft_bench perft.cpp)
target_link_libraries(perft_bench PRIVATE takeback_chess)
