add_executable(speed_benchmark speed_benchmark.cpp ugi_probe.cpp)
target_link_libraries(speed_benchmark PRIVATE starhop_child_process Boost::program_options)

add_executable(movegen_benchmark movegen_benchmark.cpp)
target_link_libraries(movegen_benchmark PRIVATE starhop_engine benchmark::benchmark)

# Unlike the tests, these time their own loops.
target_compile_options(speed_benchmark PRIVATE -O1)
target_compile_options(movegen_benchmark PRIVATE -O2)
