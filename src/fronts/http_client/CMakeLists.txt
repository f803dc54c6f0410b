if(PARLOUR_PROGRAM)
  parlour_library(parlour_http_client FOLDERS . USES parlour_base tl::expected
    HIDES Boost::headers Threads::Threads)
endif()
