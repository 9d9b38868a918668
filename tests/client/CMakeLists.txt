add_executable(mock_engine mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE starhop_engine)

add_library(starhop_mock_support mock_support.cpp)
add_dependencies(starhop_mock_support mock_engine)
target_link_libraries(starhop_mock_support PUBLIC starhop_client)
target_compile_definitions(starhop_mock_support PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock_engine>")

starhop_test(client
  SOURCES
    engine_test.cpp
    lines_test.cpp
    review_test.cpp
  LIBRARIES starhop_mock_support)
