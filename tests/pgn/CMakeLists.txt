parlour_tests(pgn_tests FOLDERS . USES parlour_chess rapidcheck sodium::sodium)
add_dependencies(pgn_tests parlour)
