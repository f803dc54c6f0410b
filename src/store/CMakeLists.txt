if(PARLOUR_PROGRAM)
  parlour_library(parlour_store FOLDERS . postgres USES parlour_base tl::expected
    HIDES SQLite::SQLite3 ${CMAKE_DL_LIBS})
  target_include_directories(parlour_store SYSTEM PRIVATE ${PARLOUR_LIBPQ_HEADERS})
endif()
