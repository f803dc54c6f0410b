# The plain rules are compiled with exactly the flags of the real ones.
set(ludo_tests ${PROJECT_SOURCE_DIR}/tests/ludo)
parlour_library(ludo_bench_trials CORE FOLDERS ${ludo_tests}/plain ${ludo_tests}/trials
  USES parlour_ludo_core)
target_include_directories(ludo_bench_trials PUBLIC ${PROJECT_SOURCE_DIR}/tests)

foreach(name IN ITEMS speed every_rule players)
  add_executable(bench_ludo_${name} ${name}.cpp)
  parlour_configure(bench_ludo_${name})
  target_link_libraries(bench_ludo_${name} PRIVATE ludo_bench_trials)
  set_target_properties(bench_ludo_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
