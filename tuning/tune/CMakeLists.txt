starhop_program(starhop-tune
  arena.cpp
  commands.cpp
  engine_watch.cpp
  flags.cpp
  ladder.cpp
  loop.cpp
  main.cpp
  program.cpp
  spsa.cpp
  state_file.cpp
)
target_link_libraries(starhop-tune
  PRIVATE starhop_learn starhop_match Boost::program_options nlohmann_json::nlohmann_json)
# Nothing here is hot, and parsing the libraries' headers is most of the time to build.
set_target_properties(starhop-tune PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(starhop-tune PRIVATE -O0)
