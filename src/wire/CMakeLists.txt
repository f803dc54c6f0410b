if(PARLOUR_PROGRAM)
  parlour_library(parlour_wire FOLDERS . USES parlour_base tl::expected
    HIDES Boost::headers Threads::Threads)
endif()
