parlour_tests(uci_tests FOLDERS . USES parlour_uci parlour_match)
add_dependencies(uci_tests parlour-uci)
