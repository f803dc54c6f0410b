parlour_tests(lessons_tests FOLDERS .
  USES parlour_chess_lessons parlour_ludo_lessons parlour_snakes_lessons)
