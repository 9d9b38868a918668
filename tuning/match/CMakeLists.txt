add_library(starhop_match
  play/adjudicator.cpp
  records/annotation.cpp
  openings/book.cpp
  play/compliance.cpp
  cli/config_file.cpp
  reports/console.cpp
  setup/cpu_load.cpp
  setup/engine_files.cpp
  play/engine_pool.cpp
  cli/engines_json.cpp
  cli/entrant_flags.cpp
  openings/even_book.cpp
  cli/flags.cpp
  cli/help.cpp
  reports/html_report.cpp
  records/journal.cpp
  reports/json_report.cpp
  setup/key_values.cpp
  play/match.cpp
  play/match_log.cpp
  records/match_tag.cpp
  records/merge.cpp
  play/move_notes.cpp
  openings/opening_source.cpp
  cli/output_flags.cpp
  play/preparation.cpp
  cli/program.cpp
  play/referee.cpp
  results/repeats.cpp
  cli/request.cpp
  cli/review.cpp
  setup/schedule.cpp
  setup/settings.cpp
  results/standings.cpp
  reports/summary.cpp
  setup/time_control.cpp
)
target_link_libraries(starhop_match
  PUBLIC starhop_common absl::flat_hash_set
  PRIVATE absl::time Boost::program_options nlohmann_json::nlohmann_json)
# Parsing the same headers for each small file would be most of the time to build and to lint.
set_target_properties(starhop_match PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 15)

starhop_program(starhop-match cli/main.cpp)
target_link_libraries(starhop-match PRIVATE starhop_match)
