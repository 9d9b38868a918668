add_library(starhop_web_client server_process.cpp web_client.cpp)
target_link_libraries(starhop_web_client PUBLIC starhop_client PRIVATE Boost::headers)
set_target_properties(starhop_web_client PROPERTIES UNITY_BUILD ON)

starhop_test(gui
  SOURCES
    harness.cpp
    copy_test.cpp
    engines_test.cpp
    expiry_test.cpp
    http_test.cpp
    import_test.cpp
    limits_test.cpp
    owner_test.cpp
    pool_test.cpp
    program_test.cpp
    store_test.cpp
  LIBRARIES starhop_gui starhop_mock_support starhop_tabs starhop_web_client)
add_dependencies(gui_test starhop-gui)
target_compile_definitions(gui_test PRIVATE
  STARHOP_ENGINE="$<TARGET_FILE:starhop>"
  STARHOP_GUI="$<TARGET_FILE:starhop-gui>")
