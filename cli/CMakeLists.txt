add_library(starhop_cli progress.cpp terminal.cpp)
target_link_libraries(starhop_cli PUBLIC starhop_platform Boost::program_options)
starhop_one_unit(starhop_cli)
