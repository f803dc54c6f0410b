if(EMSCRIPTEN)
  parlour_module(parlour_numbers numbers.cpp ${PROJECT_SOURCE_DIR}/src/games/chess/uci/bench.cpp)
  target_link_libraries(parlour_numbers PRIVATE parlour_platform)
else()
  # Only so that clang-tidy sees it.
  add_library(parlour_numbers OBJECT EXCLUDE_FROM_ALL numbers.cpp)
  parlour_configure(parlour_numbers)
endif()
target_link_libraries(parlour_numbers PRIVATE parlour_chess_engine parlour_ludo_core)
