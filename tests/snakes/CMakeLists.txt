parlour_tests(snakes_tests FOLDERS . USES parlour_snakes)
