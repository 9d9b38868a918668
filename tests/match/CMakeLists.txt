starhop_test(match
  SOURCES
    command_line_test.cpp
    cores_test.cpp
    engine_files_test.cpp
    files_test.cpp
    match_test.cpp
    openings_test.cpp
    other_managers_test.cpp
    program_test.cpp
    rating_test.cpp
    repeats_test.cpp
    report_test.cpp
    resume_test.cpp
    saved_files_test.cpp
    schedule_test.cpp
    statistics_test.cpp
    teams_test.cpp
  LIBRARIES starhop_match starhop_mock_support nlohmann_json::nlohmann_json)
add_dependencies(match_test starhop starhop-match starter)
target_compile_definitions(match_test PRIVATE
  STARHOP_ENGINE="$<TARGET_FILE:starhop>"
  STARHOP_STARTER="$<TARGET_FILE:starter>"
  STARHOP_MATCH="$<TARGET_FILE:starhop-match>")
