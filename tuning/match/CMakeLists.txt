add_library(starhop_match
  cli/check.cpp
  cli/config_file.cpp
  cli/engines_json.cpp
  cli/entrant_flags.cpp
  cli/flags.cpp
  cli/help.cpp
  cli/output_flags.cpp
  cli/program.cpp
  cli/request.cpp
  cli/review.cpp
  openings/book.cpp
  openings/even_book.cpp
  openings/opening_source.cpp
  play/adjudicator.cpp
  play/compliance.cpp
  play/engine_pool.cpp
  play/match.cpp
  play/match_log.cpp
  play/move_check.cpp
  play/move_notes.cpp
  play/preparation.cpp
  play/referee.cpp
  records/annotation.cpp
  records/journal.cpp
  records/match_tag.cpp
  records/merge.cpp
  reports/console.cpp
  reports/html_report.cpp
  reports/json_report.cpp
  reports/summary.cpp
  results/rating_run.cpp
  results/repeats.cpp
  results/standings.cpp
  setup/checksum.cpp
  setup/cpu_load.cpp
  setup/engine_files.cpp
  setup/key_values.cpp
  setup/schedule.cpp
  setup/settings.cpp
  setup/time_control.cpp
)
target_link_libraries(starhop_match
  PUBLIC starhop_cli starhop_client starhop_stats starhop_text_decoder absl::flat_hash_set
  PRIVATE absl::time Boost::program_options nlohmann_json::nlohmann_json)
# Parsing the same headers for each small file would be most of the time to build and to lint.
set_target_properties(starhop_match PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)

starhop_program(starhop-match cli/main.cpp)
target_link_libraries(starhop-match PRIVATE starhop_match)
