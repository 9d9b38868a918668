add_library(starhop_stats
  chain_ratings.cpp
  elo.cpp
  likelihood.cpp
  performance.cpp
  ratings.cpp
  sprt.cpp
  svg_chart.cpp
)
target_link_libraries(starhop_stats PUBLIC starhop_base PRIVATE Boost::headers Eigen3::Eigen)
starhop_one_unit(starhop_stats)
