if(PARLOUR_PROGRAM)
  parlour_library(parlour_people LIGHT FOLDERS . USES parlour_archive)
endif()
