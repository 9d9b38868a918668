add_library(starhop_tabs tab.cpp)
target_link_libraries(starhop_tabs PUBLIC starhop_session GTest::gmock)

starhop_test(session
  SOURCES
    absence_test.cpp
    endings_test.cpp
    live_game_test.cpp
    model_test.cpp
    rating_test.cpp
    room_test.cpp
    saved_game_test.cpp
    teams_test.cpp
    undo_test.cpp
  LIBRARIES starhop_tabs)
