parlour_tests(server_tests FOLDERS . ../store ../cli USES parlour_server parlour_registry)
add_dependencies(server_tests parlour)
