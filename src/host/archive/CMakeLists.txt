if(PARLOUR_PROGRAM)
  parlour_library(parlour_archive FOLDERS . USES parlour_table parlour_store parlour_commands)
endif()
