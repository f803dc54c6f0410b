if(PARLOUR_PROGRAM)
  parlour_library(parlour_console FOLDERS . USES parlour_game)
endif()
