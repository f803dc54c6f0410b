if(PARLOUR_PROGRAM)
  parlour_library(parlour_text_board LIGHT FOLDERS . USES parlour_game)
endif()
