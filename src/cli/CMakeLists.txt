if(NOT PARLOUR_PROGRAM)
  return()
endif()

# The other programs read their flags with this too.
add_library(parlour_command_line STATIC command_line.cpp)
parlour_configure(parlour_command_line)
target_link_libraries(parlour_command_line PUBLIC parlour_console PRIVATE CLI11::CLI11)
target_compile_definitions(parlour_command_line PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")

parlour_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/command_line.cpp$")
add_executable(parlour ${sources})
parlour_configure(parlour)
parlour_use_headers(parlour parlour_program_headers)
target_link_libraries(parlour PRIVATE
  parlour_registry parlour_server parlour_wire parlour_terminal parlour_command_line)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
