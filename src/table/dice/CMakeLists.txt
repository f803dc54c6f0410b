if(PARLOUR_PROGRAM)
  parlour_library(parlour_dice CORE FOLDERS . USES parlour_platform)
endif()
