add_library(starhop_platform posix/console.cpp)
target_include_directories(starhop_platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(starhop_platform PUBLIC absl::strings)
