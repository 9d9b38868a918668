starhop_program(starhop-tune commands.cpp flags.cpp main.cpp)
target_link_libraries(starhop-tune PRIVATE starhop_learn Boost::program_options)
set_target_properties(starhop-tune PROPERTIES UNITY_BUILD ON)
target_compile_options(starhop-tune PRIVATE -O1)
