parlour_tests(household_tests FOLDERS . USES parlour_server parlour_registry)
add_dependencies(household_tests parlour)
