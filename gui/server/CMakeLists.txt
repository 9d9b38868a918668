# Beast and the JSON library cost far more to compile and to lint than our own code does, so each
# library here is one unit. None has a hot loop that would repay more than -O1.
function(starhop_gui_library name)
  add_library(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O1)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

starhop_gui_library(starhop_gui_net
  net/accept_encoding.cpp
  net/http_server.cpp
  net/http_session.cpp
  net/loop.cpp
  net/socket_session.cpp
)
target_link_libraries(starhop_gui_net PUBLIC starhop_client PRIVATE Boost::headers)

starhop_gui_library(starhop_gui_model
  ../session/model/attendance.cpp
  ../session/model/fields.cpp
  ../session/model/game.cpp
  ../session/model/names.cpp
  ../session/model/new_game.cpp
  ../session/model/offers.cpp
  ../session/model/referee.cpp
  ../session/model/request.cpp
  ../session/model/room_rulings.cpp
  ../session/model/saved_game.cpp
  ../session/model/secret.cpp
  ../session/model/state_json.cpp
  ../session/model/undo.cpp
  ../session/model/words.cpp
  store/data_folder.cpp
  store/database.cpp
  ../session/model/expiry.cpp
  ../session/model/game_row.cpp
  store/schema.cpp
  store/sqlite_store.cpp
)
# CMake 4 renames SQLite's target, and warns of the old name.
set(sqlite SQLite3::SQLite3)
if(NOT TARGET ${sqlite})
  set(sqlite SQLite::SQLite3)
endif()
target_link_libraries(starhop_gui_model
  PUBLIC starhop_client starhop_text_decoder nlohmann_json::nlohmann_json
  PRIVATE ICU::uc ${sqlite})

starhop_gui_library(starhop_gui
  routes/routes.cpp
  routes/handlers.cpp
  engines/catalog.cpp
  engines/engine_pool.cpp
  ../session/study_json.cpp
  engines/job_queue.cpp
  engines/offered_options.cpp
  engines/watched_search.cpp
  flags.cpp
  routes/access_control.cpp
  ../../platform/posix/network.cpp
  routes/page.cpp
  program.cpp
  routes/responses.cpp
  server.cpp
  ../session/bot_driver.cpp
  ../session/game_registry.cpp
  ../session/messages.cpp
  ../session/review.cpp
  ../session/study.cpp
  ../session/live_game.cpp
  ../session/live_game_turns.cpp
  routes/socket_handler.cpp
)
target_link_libraries(starhop_gui
  PUBLIC starhop_gui_model starhop_gui_net
  PRIVATE absl::str_format absl::time Boost::program_options)
target_compile_definitions(starhop_gui PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")

starhop_program(starhop-gui main.cpp)
target_link_libraries(starhop-gui PRIVATE starhop_gui starhop_gui_page)
add_dependencies(starhop-gui starhop)
