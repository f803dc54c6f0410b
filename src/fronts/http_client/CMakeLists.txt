if(PARLOUR_PROGRAM)
  parlour_library(parlour_http_client LIGHT FOLDERS . USES parlour_base tl::expected
    HIDES Boost::headers Threads::Threads)
endif()
