add_executable(speed_benchmark speed_benchmark.cpp ugi_probe.cpp)
target_link_libraries(speed_benchmark PRIVATE starhop_child_process Boost::program_options)

add_executable(movegen_benchmark movegen_benchmark.cpp)
target_link_libraries(movegen_benchmark PRIVATE starhop_engine benchmark::benchmark)

add_executable(style_benchmark style_benchmark.cpp)
target_link_libraries(style_benchmark
  PRIVATE starhop_api starhop_stats starhop_test_habits Boost::program_options)

add_executable(soak soak.cpp)
target_link_libraries(soak
  PRIVATE starhop_child_process starhop_test_support Boost::program_options)
target_compile_definitions(soak PRIVATE STARHOP_PATH="$<TARGET_FILE:starhop>")
add_dependencies(soak starhop)
add_test(NAME soak.short COMMAND soak --games 100 --engines 1)

# Unlike the tests, these time their own loops.
target_compile_options(speed_benchmark PRIVATE -O1)
target_compile_options(movegen_benchmark PRIVATE -O2)

if(STARHOP_GUI)
  add_executable(load_benchmark load_benchmark.cpp load_room.cpp)
  target_link_libraries(load_benchmark
    PRIVATE starhop_gui starhop_mock_support starhop_web_client Boost::program_options)
  set_target_properties(load_benchmark PROPERTIES UNITY_BUILD ON)
  add_dependencies(load_benchmark starhop-gui)
endif()
