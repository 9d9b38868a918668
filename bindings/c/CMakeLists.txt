add_library(starhop_c SHARED bot.cpp calls.cpp game.cpp)
add_dependencies(programs starhop_c)
starhop_one_unit(starhop_c)
starhop_self_contained(starhop_c)
target_link_libraries(starhop_c PRIVATE starhop_api)
target_compile_definitions(starhop_c PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")
target_include_directories(starhop_c INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}>)
configure_file(starhop.h ${PROJECT_BINARY_DIR}/starhop.h COPYONLY)

# The soname changes only when a program built against the last one would break.
set_target_properties(starhop_c PROPERTIES
  OUTPUT_NAME starhop EXPORT_NAME c DEFINE_SYMBOL STARHOP_EXPORTING
  VERSION ${PROJECT_VERSION} SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  set_target_properties(starhop_c PROPERTIES PREFIX "")
elseif(NOT APPLE)
  target_link_options(starhop_c PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

install(TARGETS starhop_c EXPORT StarhopC INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT StarhopC NAMESPACE Starhop:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Starhop)
install(FILES starhop.h TYPE INCLUDE)
file(RELATIVE_PATH prefix_from_pkgconfig /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(starhop.pc.in starhop.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/starhop.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
