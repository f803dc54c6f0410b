if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_sources(sources .)
add_executable(parlour ${sources})
parlour_configure(parlour)
target_link_libraries(parlour PRIVATE parlour_registry parlour_server CLI11::CLI11)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS PARLOUR_VERSION="${PROJECT_VERSION}")
