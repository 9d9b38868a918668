add_library(starhop_client
  engine.cpp
  engine_option.cpp
  explanation.cpp
  info.cpp
  requests.cpp
  review.cpp
  solution.cpp
)
target_link_libraries(starhop_client
  PUBLIC starhop_engine starhop_platform_tools)
starhop_one_unit(starhop_client)
