if(PARLOUR_PROGRAM)
  parlour_library(parlour_shelf FOLDERS . USES parlour_table parlour_store parlour_console)
endif()
