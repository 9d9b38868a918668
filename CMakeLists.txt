cmake_minimum_required(VERSION 3.21)
project(Starhop VERSION 0.1.0 LANGUAGES CXX)

option(STARHOP_WERROR "Treat compiler warnings as errors" OFF)
set(STARHOP_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

include(cmake/Settings.cmake)

find_package(Threads REQUIRED)
find_package(absl REQUIRED)
find_package(hwy REQUIRED)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)

# The engine needs only the libraries above. The rest is built when its own are there too.
find_package(Boost 1.74 QUIET COMPONENTS program_options filesystem)
find_package(Eigen3 QUIET)
find_package(nlohmann_json QUIET)
find_package(GTest CONFIG QUIET)
find_package(benchmark QUIET)
if(TARGET Boost::filesystem AND Eigen3_FOUND AND nlohmann_json_FOUND)
  set(STARHOP_TOOLS ON)
endif()
if(STARHOP_TOOLS AND TARGET GTest::gmock AND benchmark_FOUND)
  set(STARHOP_TESTS ON)
endif()

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(protocol/server)
if(STARHOP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
