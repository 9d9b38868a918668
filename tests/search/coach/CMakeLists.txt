starhop_test(coach
  SOURCES
    judge_test.cpp
    tags_test.cpp
    truth_test.cpp
  LIBRARIES starhop_coach)
