cmake_minimum_required(VERSION 3.21)
project(Example LANGUAGES C CXX)

find_package(Starhop 1.0 REQUIRED)

add_executable(play play.c)
target_link_libraries(play PRIVATE Starhop::c)

add_executable(starter starter.cpp)
target_link_libraries(starter PRIVATE Starhop::engine)

add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE Starhop::engine Starhop::search)
