# A project of its own, which uses an installed Parlour, or with -DPARLOUR_SOURCE=FOLDER a checkout.
cmake_minimum_required(VERSION 3.22)
project(parlour_examples LANGUAGES CXX)

if(PARLOUR_SOURCE)
  include(FetchContent)
  FetchContent_Declare(parlour SOURCE_DIR ${PARLOUR_SOURCE})
  FetchContent_MakeAvailable(parlour)
elseif(NOT TARGET parlour::parlour)
  find_package(parlour 0.1 REQUIRED)
endif()

foreach(example IN ITEMS chess_game ludo_bot)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE parlour::parlour)
endforeach()
