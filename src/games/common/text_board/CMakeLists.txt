if(PARLOUR_PROGRAM)
  parlour_library(parlour_text_board FOLDERS . USES parlour_game)
endif()
