if(NOT PARLOUR_PROGRAM)
  return()
endif()

add_executable(chess_review_bench chess_review_bench.cpp)
parlour_configure(chess_review_bench)
target_include_directories(chess_review_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(chess_review_bench
  PRIVATE parlour_chess_review parlour_match parlour_command_line fmt::fmt)
set_target_properties(chess_review_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
