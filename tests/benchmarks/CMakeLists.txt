add_executable(speed_benchmark speed_benchmark.cpp ugi_probe.cpp)
target_link_libraries(speed_benchmark PRIVATE starhop_child_process Boost::program_options)

add_executable(movegen_benchmark movegen_benchmark.cpp)
target_link_libraries(movegen_benchmark PRIVATE starhop_engine benchmark::benchmark)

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
