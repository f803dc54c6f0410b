if(NOT PARLOUR_PROGRAM)
  return()
endif()

add_executable(bench_review review_bench.cpp)
parlour_configure(bench_review)
target_include_directories(bench_review PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_review PRIVATE parlour_review parlour_ludo fmt::fmt)
set_target_properties(bench_review PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
