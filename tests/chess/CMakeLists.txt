parlour_tests(chess_tests FOLDERS . USES parlour_chess rapidcheck)
add_dependencies(chess_tests parlour)
