parlour_tests(server_tests FOLDERS . ../cli ../load
  USES parlour_load parlour_registry SQLite::SQLite3)
add_dependencies(server_tests parlour)
