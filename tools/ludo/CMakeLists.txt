parlour_library(parlour_ludo_training CORE FOLDERS training USES parlour_ludo_core HIDES fmt::fmt)
target_include_directories(parlour_ludo_training PUBLIC ${PROJECT_SOURCE_DIR}/tools)
# Unfused arithmetic gives the same weights on any processor.
target_compile_options(parlour_ludo_training PRIVATE -ffp-contract=off -fno-math-errno -Wno-psabi)
# The trainer runs only where it is built, and is several times faster for knowing the processor.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CROSSCOMPILING)
  set_source_files_properties(training/learner.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-march=native;-mprefer-vector-width=512")
endif()

parlour_tool(ludo-net FOLDERS . USES parlour_ludo_training CLI11::CLI11 fmt::fmt)
