if(PARLOUR_PROGRAM)
  parlour_library(parlour_terminal LIGHT FOLDERS . access screen
    USES parlour_text_board parlour_commands HIDES parlour_server parlour_http_client edit::edit
      Boost::headers)
  # Asio is slow to compile, so it stays in a file that seldom changes.
  set_source_files_properties(screen/signals.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
