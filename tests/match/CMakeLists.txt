parlour_tests(match_tests FOLDERS . USES parlour_match)
add_dependencies(match_tests chess-match)
