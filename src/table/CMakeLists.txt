if(PARLOUR_PROGRAM)
  parlour_library(parlour_table FOLDERS . USES parlour_game parlour_dice)
endif()

parlour_add_folders()
