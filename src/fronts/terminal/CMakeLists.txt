if(PARLOUR_PROGRAM)
  parlour_library(parlour_terminal LIGHT FOLDERS . access screen
    USES parlour_text_board parlour_commands HIDES parlour_server parlour_http_client edit::edit)
endif()
