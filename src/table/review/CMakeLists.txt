if(PARLOUR_PROGRAM)
  parlour_library(parlour_review FOLDERS . USES parlour_game HIDES parlour_table fmt::fmt)
endif()
