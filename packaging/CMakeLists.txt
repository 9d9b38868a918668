# What `cmake --install` and the Debian package hold, beside the programs.
include(CMakePackageConfigHelpers)

# The libraries, for find_package(Starhop).
foreach(library base engine search platform vectors)
  set_target_properties(starhop_${library} PROPERTIES EXPORT_NAME ${library})
  target_compile_features(starhop_${library} INTERFACE cxx_std_20)
  install(TARGETS starhop_${library} EXPORT StarhopTargets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/starhop)
endforeach()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Starhop)
install(EXPORT StarhopTargets NAMESPACE Starhop:: DESTINATION ${package_folder})
write_basic_package_version_file(StarhopConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES StarhopConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/StarhopConfigVersion.cmake
        DESTINATION ${package_folder})

# The headers that the manual names, and those that they include.
foreach(header
    base/time engine/board engine/fen engine/move engine/movegen engine/notation engine/pgn_reader
    engine/pgn_writer engine/position engine/random engine/rating_scale engine/record
    engine/refusal engine/rules engine/seating
    search/levels/strength search/limits search/network_file search/player
    search/report search/settings)
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES ${PROJECT_SOURCE_DIR}/${header}.h
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/starhop/${folder})
endforeach()

# Built here so that it can be tried with nothing installed.
add_executable(starter ${PROJECT_SOURCE_DIR}/docs/example/starter.cpp)
target_link_libraries(starter PRIVATE starhop_engine)
set_target_properties(starter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each manual page takes its flags from the program's own --help.
foreach(program starhop starhop-match starhop-tune starhop-gui)
  if(CMAKE_CROSSCOMPILING OR NOT TARGET ${program})
    continue()
  endif()
  add_custom_command(OUTPUT ${program}.1.gz VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man/make-page $<TARGET_FILE:${program}>
            ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1.in ${PROJECT_VERSION} ${program}.1.gz
    DEPENDS ${program} man/make-page man/help-to-roff.awk man/${program}.1.in)
  list(APPEND pages ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
add_dependencies(programs manual)
install(FILES ${pages} man/starhop-tunable.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/starhop)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})
if(STARHOP_GUI)
  add_custom_command(OUTPUT copyright VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-copyright copyright
            ${PROJECT_SOURCE_DIR}/gui/web/node_modules
    DEPENDS make-copyright starhop_gui_page)
  add_custom_target(terms ALL DEPENDS copyright)
  add_dependencies(programs terms)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${doc_folder})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME starhop)
set(CPACK_PACKAGE_CONTACT "The Starhop developers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION "Starhop plays Chinese Checkers for 2, 3, 4 and 6 players at 21
strength levels, and speaks UGI, UCI and CCP. Run starhop-gui to play
in a browser.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xdg-utils, libabsl-dev, libhwy-dev")
include(CPack)
