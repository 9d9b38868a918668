starhop_gui_library(starhop_session
  bot_driver.cpp
  client_connection.cpp
  game_registry.cpp
  game_routes.cpp
  live_game.cpp
  live_game_turns.cpp
  messages.cpp
  model/attendance.cpp
  model/ending_words.cpp
  model/expiry.cpp
  model/fields.cpp
  model/game.cpp
  model/game_ending.cpp
  model/game_row.cpp
  model/lobby_rulings.cpp
  model/names.cpp
  model/new_game.cpp
  model/offers.cpp
  model/rating.cpp
  model/referee.cpp
  model/request.cpp
  model/room_rulings.cpp
  model/saved_game.cpp
  model/secret.cpp
  model/state_json.cpp
  model/undo.cpp
  model/words.cpp
  review.cpp
  study.cpp
  study_json.cpp
)
target_include_directories(starhop_session SYSTEM PRIVATE ${STARHOP_UTFCPP})
target_link_libraries(starhop_session
  PUBLIC starhop_engine nlohmann_json::nlohmann_json PRIVATE absl::time)
if(NOT EMSCRIPTEN)
  target_sources(starhop_session PRIVATE model/letters_icu.cpp)
  target_link_libraries(starhop_session PUBLIC starhop_text_decoder PRIVATE ICU::uc)
endif()
