parlour_tests(coach_tests FOLDERS . USES parlour_chess)
add_dependencies(coach_tests parlour)
