cmake_minimum_required(VERSION 3.21)
project(Example LANGUAGES CXX)

find_package(Starhop 1.0 REQUIRED)
add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE Starhop::engine Starhop::search)
