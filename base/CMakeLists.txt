# Every target depends on this one, so every build checks the layers.
add_custom_target(check_layers VERBATIM COMMENT "Checking the layers"
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)

add_library(starhop_base text.cpp)
target_include_directories(starhop_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(starhop_base SYSTEM PRIVATE ${STARHOP_UTFCPP})
target_link_libraries(starhop_base
  PUBLIC absl::status absl::statusor absl::strings absl::str_format)
add_dependencies(starhop_base check_layers)
