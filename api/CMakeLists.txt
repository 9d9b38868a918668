add_library(starhop_api
  bench.cpp
  bot.cpp
  ccp_history.cpp
  checked_bot.cpp
  game.cpp
  options/bot_options.cpp
  options/option_table.cpp
  options/rule_options.cpp
  recorded_game.cpp
  task_thread.cpp
)
target_link_libraries(starhop_api PUBLIC starhop_search PRIVATE starhop_coach Threads::Threads)
starhop_one_unit(starhop_api)
