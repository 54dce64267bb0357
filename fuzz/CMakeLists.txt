# Built only by fuzz/run, which compiles everything with clang's sanitizers and coverage.
function(takeback_fuzzer name folder)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE takeback_${folder})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

takeback_fuzzer(pgn pgn)
takeback_fuzzer(fen chess)
takeback_fuzzer(uci engine)
takeback_fuzzer(prose prose)
