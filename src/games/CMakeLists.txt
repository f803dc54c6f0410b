add_library(parlour_games INTERFACE)

# Makes a game's `lessons` folder, with the chapters in its `course`, into parlour_GAME_lessons.
function(parlour_course game)
  set(target parlour_${game}_lessons)
  parlour_library(${target} LIGHT FOLDERS lessons USES parlour_${game} parlour_lessons)
  file(GLOB chapters CONFIGURE_DEPENDS lessons/course/*)
  parlour_embed(${target} ${game}_course_files ${CMAKE_CURRENT_SOURCE_DIR}/lessons/course ${chapters})
  target_link_libraries(parlour_games INTERFACE ${target})
endfunction()

parlour_add_folders()
