parlour_tests(tournament_tests FOLDERS . USES parlour_tournament)
add_dependencies(tournament_tests parlour)
