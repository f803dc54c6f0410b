if(NOT PARLOUR_PROGRAM)
  return()
endif()

parlour_library(parlour_lessons LIGHT FOLDERS . USES parlour_game)
