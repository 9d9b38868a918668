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
set_target_properties(starhop_coach PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
