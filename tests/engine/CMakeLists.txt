add_library(starhop_reference_rules reference_rules.cpp)
target_link_libraries(starhop_reference_rules PUBLIC starhop_engine)
target_compile_options(starhop_reference_rules PRIVATE -O2)

starhop_test(engine
  SOURCES
    jump_gains_test.cpp
    known_values_test.cpp
    notation_test.cpp
    pgn_notes_test.cpp
    pgn_pasted_test.cpp
    pgn_test.cpp
    properties_test.cpp
    teams_test.cpp
    text_test.cpp
  LIBRARIES starhop_reference_rules starhop_text_decoder nlohmann_json::nlohmann_json)
