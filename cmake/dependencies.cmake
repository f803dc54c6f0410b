find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(SQLite3 REQUIRED)
# Linked in, so that the packages do not depend on one release of Boost.
option(Boost_USE_STATIC_LIBS "Link Boost in" ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)

# These come with no CMake package.
foreach(library IN ITEMS sodium edit zstd)
  find_library(PARLOUR_${library} ${library} REQUIRED)
endforeach()
# Few systems but Debian have these. Without them a terminal shows no QR codes, and parlour-uci
# reads no Syzygy files.
foreach(library IN ITEMS qrcodegencpp fathom)
  find_library(PARLOUR_${library} ${library})
endforeach()
foreach(library IN ITEMS sodium edit zstd qrcodegencpp fathom)
  add_library(${library}::${library} INTERFACE IMPORTED)
  if(PARLOUR_${library})
    target_link_libraries(${library}::${library} INTERFACE ${PARLOUR_${library}})
  endif()
endforeach()

# Only its header: the library is loaded when a database is named.
find_path(PARLOUR_LIBPQ_HEADERS libpq-fe.h PATH_SUFFIXES postgresql pgsql REQUIRED)
