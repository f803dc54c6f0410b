parlour_tests(uci_tests FOLDERS . USES parlour_uci parlour_match parlour_net_steps)
add_dependencies(uci_tests parlour-uci)
