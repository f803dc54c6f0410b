add_executable(perft_bench perft_bench.cpp library_perft.cpp)
parlour_configure(perft_bench)
target_link_libraries(perft_bench PRIVATE parlour_chess_core parlour::parlour)
set_target_properties(perft_bench PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
