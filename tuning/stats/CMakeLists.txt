add_library(starhop_common
  chain_ratings.cpp
  ../match/setup/checksum.cpp
  ../../platform/posix/cores.cpp
  elo.cpp
  ../../platform/posix/files.cpp
  ../../platform/posix/interrupt.cpp
  likelihood.cpp
  ../../cli/progress.cpp
  ratings.cpp
  sprt.cpp
  svg_chart.cpp
  ../../cli/terminal.cpp
)
target_link_libraries(starhop_common
  PUBLIC starhop_client starhop_text_decoder
  PRIVATE Boost::headers Eigen3::Eigen)
set_target_properties(starhop_common PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
