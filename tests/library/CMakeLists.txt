# These see only what the library's users do.
parlour_tests(library_tests FOLDERS . USES parlour::parlour)
add_dependencies(library_tests parlour)
