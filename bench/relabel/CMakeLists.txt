add_executable(relabel main.cpp)
target_link_libraries(relabel PRIVATE takeback_review takeback_store)
