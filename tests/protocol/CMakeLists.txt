add_library(starhop_child_process piped_process.cpp)
target_link_libraries(starhop_child_process PUBLIC starhop_client)

starhop_test(protocol
  SOURCES
    bad_input_test.cpp
    bench_test.cpp
    ccp_test.cpp
    commands_test.cpp
    dialects_test.cpp
    engine_process.cpp
    explain_test.cpp
    games_test.cpp
    go_test.cpp
    options_test.cpp
    ordering_test.cpp
    portability_test.cpp
    program_test.cpp
    solve_test.cpp
    teams_test.cpp
  LIBRARIES starhop_child_process starhop_mock_support starhop_server)
# The list of sanitizers has commas, which a generator expression would split.
string(COMPARE NOTEQUAL "${STARHOP_SANITIZE}" "" sanitized)
add_dependencies(protocol_test starhop starhop-tunable)
target_compile_definitions(protocol_test PRIVATE
  STARHOP_BUILD="${PROJECT_BINARY_DIR}"
  STARHOP_SANITIZED=${sanitized})
