starhop_program(starhop-tune
  commands.cpp
  engine_watch.cpp
  flags.cpp
  ladder.cpp
  loop.cpp
  loop_defaults.cpp
  main.cpp
  duel_setup.cpp
  program.cpp
  promotion.cpp
  spsa.cpp
  state_file.cpp
  terminal_reporter.cpp
)
target_link_libraries(starhop-tune
  PRIVATE starhop_learn starhop_match Boost::program_options nlohmann_json::nlohmann_json)
# Nothing here is hot, and parsing the libraries' headers is most of the time to build.
starhop_one_unit(starhop-tune)
target_compile_options(starhop-tune PRIVATE -O0)
