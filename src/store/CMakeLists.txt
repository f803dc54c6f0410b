if(PARLOUR_PROGRAM)
  parlour_library(parlour_store FOLDERS . postgres sqlite USES parlour_base tl::expected
    HIDES SQLite::SQLite3 zstd::zstd Boost::headers ${CMAKE_DL_LIBS})
  target_include_directories(parlour_store SYSTEM PRIVATE ${PARLOUR_LIBPQ_HEADERS})
  parlour_library(parlour_key_value_store LIGHT FOLDERS key_value USES parlour_base)
endif()
