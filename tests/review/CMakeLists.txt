parlour_library(review_count CORE FOLDERS count USES ludo_trials)
parlour_tests(review_tests FOLDERS . USES parlour_review parlour_table parlour_registry parlour_ludo
  parlour_snakes review_count)
add_dependencies(review_tests parlour)
