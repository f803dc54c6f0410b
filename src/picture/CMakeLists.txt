if(PARLOUR_PROGRAM)
  parlour_library(parlour_picture FOLDERS . USES parlour_game)
endif()
