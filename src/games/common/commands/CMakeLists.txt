if(PARLOUR_PROGRAM)
  parlour_library(parlour_commands LIGHT FOLDERS . USES parlour_game)
  # Apart, so that only what has a `main` waits for the flag parser to compile.
  parlour_library(parlour_command_line LIGHT FOLDERS flags USES parlour_commands HIDES CLI11::CLI11)
  target_compile_definitions(parlour_command_line PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
endif()
