parlour_tests(tournament_tests FOLDERS . USES parlour_server parlour_registry)
add_dependencies(tournament_tests parlour)
