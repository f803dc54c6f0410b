if(PARLOUR_PROGRAM)
  parlour_library(parlour_store FOLDERS . USES parlour_base tl::expected HIDES SQLite::SQLite3)
endif()
