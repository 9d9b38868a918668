starhop_test(c SOURCES bot_test.cpp game_test.cpp LIBRARIES starhop_c starhop_search)

add_executable(c_example ${PROJECT_SOURCE_DIR}/docs/example/play.c)
target_link_libraries(c_example PRIVATE starhop_c)
target_compile_options(c_example PRIVATE -std=c99 -pedantic-errors)
if(NOT STARHOP_SANITIZE)
  # The library is not instrumented here, but its leaks and double frees still show.
  target_compile_options(c_example PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(c_example PRIVATE -fsanitize=address,undefined)
endif()
add_dependencies(c_test c_example)
add_test(NAME c.example COMMAND c_example "Players=4 Teams=opposite")
set_tests_properties(c.example PROPERTIES LABELS c TIMEOUT 240)

add_executable(c_searches searches.c)
target_link_libraries(c_searches PRIVATE starhop_c)
add_dependencies(c_test c_searches)
