starhop_test(search
  SOURCES
    budget_test.cpp
    chance_curve_test.cpp
    evaluation_test.cpp
    expansion_test.cpp
    levels_test.cpp
    lines_test.cpp
    mate_test.cpp
    network_test.cpp
    play_test.cpp
    race_test.cpp
    searcher_test.cpp
    style_test.cpp
    teams_test.cpp
    transposition_table_test.cpp
  LIBRARIES starhop_search starhop_test_habits)
