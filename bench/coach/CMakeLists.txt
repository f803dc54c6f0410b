if(NOT PARLOUR_PROGRAM)
  return()
endif()

set(tests ${PROJECT_SOURCE_DIR}/tests)
add_executable(coach_bench coach_bench.cpp referee.cpp
  ${tests}/coach/claims.cpp ${tests}/coach/endings.cpp ${tests}/coach/puzzles.cpp)
parlour_configure(coach_bench)
target_include_directories(coach_bench PRIVATE ${tests})
target_link_libraries(coach_bench PRIVATE parlour_chess parlour_match parlour_command_line fmt::fmt)
set_target_properties(coach_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
