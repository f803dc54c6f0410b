if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_sources(sources .)
add_executable(parlour ${sources})
parlour_configure(parlour)
parlour_use_headers(parlour parlour_program_headers)
parlour_optimise_lightly(parlour)
target_link_libraries(parlour PRIVATE
  parlour_registry parlour_server parlour_http_client parlour_terminal parlour_command_line
  parlour_tournament)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
