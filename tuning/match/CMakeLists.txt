add_library(starhop_match
  adjudicator.cpp
  annotation.cpp
  book.cpp
  compliance.cpp
  config_file.cpp
  console.cpp
  cpu_load.cpp
  engine_files.cpp
  engine_pool.cpp
  engines_json.cpp
  entrant_flags.cpp
  even_book.cpp
  flags.cpp
  help.cpp
  html_report.cpp
  journal.cpp
  json_report.cpp
  key_values.cpp
  match.cpp
  match_log.cpp
  match_tag.cpp
  merge.cpp
  move_notes.cpp
  opening_source.cpp
  output_flags.cpp
  preparation.cpp
  program.cpp
  referee.cpp
  repeats.cpp
  request.cpp
  review.cpp
  schedule.cpp
  settings.cpp
  standings.cpp
  summary.cpp
  time_control.cpp
)
target_link_libraries(starhop_match
  PUBLIC starhop_common absl::flat_hash_set
  PRIVATE absl::time Boost::program_options nlohmann_json::nlohmann_json)
# Parsing the same headers for each small file would be most of the time to build and to lint.
set_target_properties(starhop_match PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 15)

starhop_program(starhop-match main.cpp)
target_link_libraries(starhop-match PRIVATE starhop_match)
