add_library(starhop_learn
  backprop.cpp
  calibration.cpp
  changed_settings.cpp
  data_set.cpp
  example.cpp
  fit.cpp
  league.cpp
  model.cpp
  one_ply_search.cpp
  samples.cpp
  selfplay.cpp
  shard.cpp
  small_search.cpp
  train.cpp
  trainer.cpp
  training_game.cpp
)
target_link_libraries(starhop_learn
  PUBLIC starhop_search starhop_platform_tools starhop_stats absl::flat_hash_set
  PRIVATE starhop_text_decoder starhop_vectors Eigen3::Eigen)

starhop_keep_apart(backprop.cpp)
