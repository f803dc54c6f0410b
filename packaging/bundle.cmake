# Run by CPack on the staged files. A tarball cannot ask for packages, so it carries the libraries
# that a Linux system may lack, each with its licence.
if(NOT CPACK_GENERATOR STREQUAL "TGZ" OR NOT EXISTS ${CPACK_TEMPORARY_DIRECTORY}/bin/parlour)
  return()
endif()

file(GET_RUNTIME_DEPENDENCIES
  EXECUTABLES ${CPACK_TEMPORARY_DIRECTORY}/bin/parlour
  RESOLVED_DEPENDENCIES_VAR libraries
  DIRECTORIES ${CPACK_PARLOUR_LIBRARY_FOLDERS}
  PRE_EXCLUDE_REGEXES "^(ld-linux|libc\\.|libm\\.|libgcc_s\\.|libstdc\\+\\+\\.)")

foreach(library IN LISTS libraries)
  file(INSTALL ${library} DESTINATION ${CPACK_TEMPORARY_DIRECTORY}/lib/parlour
    FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
  get_filename_component(name ${library} NAME)
  execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner)
  string(REGEX MATCH "^[^:]+" owner "${owner}")
  if(NOT EXISTS /usr/share/doc/${owner}/copyright)
    message(FATAL_ERROR "The licence of ${name} was not found. Make the tarball on Debian or Ubuntu.")
  endif()
  configure_file(/usr/share/doc/${owner}/copyright
    ${CPACK_TEMPORARY_DIRECTORY}/share/doc/parlour/licences/${owner} COPYONLY)
endforeach()
