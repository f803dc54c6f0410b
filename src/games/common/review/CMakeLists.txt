if(PARLOUR_PROGRAM)
  parlour_library(parlour_review FOLDERS . USES parlour_game HIDES fmt::fmt)
endif()
