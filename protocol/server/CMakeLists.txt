add_library(starhop_server
  commands/commands.cpp
  commands/engine_state.cpp
  commands/jobs.cpp
  commands/queries.cpp
  commands/request_queue.cpp
  commands/request_reader.cpp
  commands/server.cpp
  io/line_reader.cpp
  io/output.cpp
  parse/arguments.cpp
  parse/dialect.cpp
  parse/go_request.cpp
  parse/position_reader.cpp
  print/display.cpp
  print/explanation_text.cpp
  print/option_text.cpp
  print/report_text.cpp
)
target_link_libraries(starhop_server
  PUBLIC starhop_api Threads::Threads
  PRIVATE starhop_platform)
starhop_one_unit(starhop_server)

# A page has no command line.
if(EMSCRIPTEN)
  return()
endif()
target_sources(starhop_server PRIVATE cli/command_line.cpp cli/genfens.cpp)
target_link_libraries(starhop_server PRIVATE Boost::program_options)

starhop_program(starhop cli/main.cpp)
target_link_libraries(starhop PRIVATE starhop_server)
target_compile_definitions(starhop PRIVATE STARHOP_TUNABLE=false)

# The same engine with every search parameter as an option, for tuners.
starhop_program(starhop-tunable cli/main.cpp)
target_link_libraries(starhop-tunable PRIVATE starhop_server)
target_compile_definitions(starhop-tunable PRIVATE STARHOP_TUNABLE=true)
