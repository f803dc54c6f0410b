if(PARLOUR_PROGRAM)
  parlour_library(parlour_archive FOLDERS . USES parlour_table)
endif()
