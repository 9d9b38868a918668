add_library(starhop_server
  ../../api/bench.cpp
  ../../api/ccp_history.cpp
  cli/command_line.cpp
  commands/commands.cpp
  parse/dialect.cpp
  print/display.cpp
  ../../api/bot_options.cpp
  commands/engine_state.cpp
  print/explanation_text.cpp
  ../../api/game.cpp
  cli/genfens.cpp
  parse/go_request.cpp
  commands/request_queue.cpp
  commands/request_reader.cpp
  ../../api/task_thread.cpp
  commands/jobs.cpp
  io/line_reader.cpp
  ../../api/options.cpp
  io/output.cpp
  commands/queries.cpp
  print/report_text.cpp
  commands/server.cpp
)
target_link_libraries(starhop_server
  PUBLIC starhop_coach starhop_search Threads::Threads
  PRIVATE starhop_platform Boost::program_options)

starhop_program(starhop cli/main.cpp)
target_link_libraries(starhop PRIVATE starhop_server)
target_compile_definitions(starhop PRIVATE STARHOP_TUNABLE=false)

# The same engine with every search parameter as an option, for tuners.
starhop_program(starhop-tunable cli/main.cpp)
target_link_libraries(starhop-tunable PRIVATE starhop_server)
target_compile_definitions(starhop-tunable PRIVATE STARHOP_TUNABLE=true)
