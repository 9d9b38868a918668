add_library(starhop_client
  ../../platform/posix/child_process.cpp
  engine.cpp
  engine_option.cpp
  explanation.cpp
  info.cpp
  requests.cpp
  review.cpp
  ../../platform/posix/process.cpp
)
target_link_libraries(starhop_client
  PUBLIC starhop_engine Threads::Threads)
set_target_properties(starhop_client PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
