include(GoogleTest)

# Tests spend their time in the libraries that they call, and build far faster unoptimised.
add_compile_options(-O0)

add_library(starhop_test_support support/forced_results.cpp support/games.cpp)
set_source_files_properties(support/forced_results.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_link_libraries(starhop_test_support PUBLIC starhop_engine GTest::gmock)
target_compile_definitions(starhop_test_support PUBLIC
  STARHOP_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_library(starhop_test_habits support/habits.cpp)
target_link_libraries(starhop_test_habits PUBLIC starhop_coach starhop_search)
target_compile_options(starhop_test_habits PRIVATE -O1)

# starhop_test(NAME SOURCES ... LIBRARIES ...) builds NAME_test, whose tests get the label NAME.
# Its sources compile as one unit, so helpers in unnamed namespaces need distinct names.
function(starhop_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE starhop_test_support GTest::gtest_main ${arg_LIBRARIES})
  starhop_one_unit(${name}_test)
  gtest_discover_tests(${name}_test NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 240)
endfunction()

# Never built here. It shows clang-tidy the sources of the WebAssembly build.
file(GLOB web_only ${PROJECT_SOURCE_DIR}/platform/web/*.cpp ${PROJECT_SOURCE_DIR}/bindings/js/native/*.cpp
                   ${PROJECT_SOURCE_DIR}/search/eval/built_in_fetched.cpp ${PROJECT_SOURCE_DIR}/gui/site/*.cpp)
add_library(web_only OBJECT EXCLUDE_FROM_ALL ${web_only})
target_link_libraries(web_only PRIVATE starhop_server nlohmann_json::nlohmann_json)
target_compile_definitions(web_only PRIVATE STARHOP_VERSION="")

add_subdirectory(layers)
add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(search/coach)
add_subdirectory(api)
add_subdirectory(c)
add_subdirectory(protocol)
add_subdirectory(client)
add_subdirectory(match)
add_subdirectory(benchmarks)
add_subdirectory(tune)
if(STARHOP_GUI)
  add_subdirectory(session)
  add_subdirectory(gui)
  add_subdirectory(web)
  add_subdirectory(fuzz)
  add_subdirectory(install)
endif()
