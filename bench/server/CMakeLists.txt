if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_tool(bench_server FOLDERS . USES parlour_load parlour_registry parlour_command_line fmt::fmt)
target_compile_definitions(bench_server PRIVATE PARLOUR_PROGRAM_PATH="${PROJECT_BINARY_DIR}/parlour"
  PARLOUR_PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/peer.mjs")
add_dependencies(bench_server parlour)
