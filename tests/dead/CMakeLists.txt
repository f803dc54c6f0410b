parlour_tests(dead_tests FOLDERS . USES parlour_chess)
