parlour_tests(household_tests FOLDERS . USES parlour_server parlour_registry parlour_load)
target_sources(household_tests PRIVATE ../terminal/pseudo_terminal.cpp)
add_dependencies(household_tests parlour)
