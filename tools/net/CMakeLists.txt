parlour_library(parlour_net_steps CORE FOLDERS steps USES parlour_chess_coach)
target_include_directories(parlour_net_steps PUBLIC ${PROJECT_SOURCE_DIR}/tools)
# The trainer runs only where it is built, and is several times faster for knowing the processor.
set(training_flags -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno
  -ffp-contract=fast)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND training_flags -march=native -mprefer-vector-width=512)
endif()
set_source_files_properties(steps/learner.cpp steps/weights.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${training_flags}")

parlour_tool(chess-net FOLDERS . USES parlour_net_steps parlour_match CLI11::CLI11)
