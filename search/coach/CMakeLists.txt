add_library(starhop_coach
  facts.cpp
  faults.cpp
  judge.cpp
  judgement.cpp
  merits.cpp
  outlook.cpp
  reasons.cpp
)
target_link_libraries(starhop_coach PUBLIC starhop_search)
starhop_one_unit(starhop_coach)
