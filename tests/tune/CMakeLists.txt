starhop_test(tune
  SOURCES
    chain_ratings_test.cpp
    data_test.cpp
    program_test.cpp
    resume_test.cpp
    training_test.cpp
  LIBRARIES starhop_learn starhop_mock_support starhop_child_process)
add_dependencies(tune_test starhop starhop-tunable starhop-tune)
target_compile_definitions(tune_test PRIVATE
  STARHOP_ENGINE="$<TARGET_FILE:starhop>"
  STARHOP_TUNABLE="$<TARGET_FILE:starhop-tunable>"
  STARHOP_TUNE="$<TARGET_FILE:starhop-tune>")
