add_library(starhop_server
  bench.cpp
  ccp_history.cpp
  command_line.cpp
  commands.cpp
  dialect.cpp
  display.cpp
  engine_options.cpp
  engine_state.cpp
  explain.cpp
  game.cpp
  genfens.cpp
  go_request.cpp
  inbox.cpp
  intake.cpp
  job_thread.cpp
  jobs.cpp
  line_reader.cpp
  option.cpp
  output.cpp
  queries.cpp
  report_text.cpp
  server.cpp
)
target_link_libraries(starhop_server
  PUBLIC starhop_coach starhop_search Threads::Threads
  PRIVATE starhop_platform Boost::program_options)

starhop_program(starhop main.cpp)
target_link_libraries(starhop PRIVATE starhop_server)
target_compile_definitions(starhop PRIVATE STARHOP_TUNABLE=false)

# The same engine with every search parameter as an option, for tuners.
starhop_program(starhop-tunable main.cpp)
target_link_libraries(starhop-tunable PRIVATE starhop_server)
target_compile_definitions(starhop-tunable PRIVATE STARHOP_TUNABLE=true)
