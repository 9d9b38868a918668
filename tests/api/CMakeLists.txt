starhop_test(api SOURCES bot_test.cpp game_test.cpp LIBRARIES starhop_api)
