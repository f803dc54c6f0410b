if(PARLOUR_PROGRAM)
  parlour_library(parlour_dice CORE FOLDERS . USES parlour_base HIDES sodium::sodium)
endif()
