# The static site, in site/ at the top of the build folder.
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set(page ${PROJECT_SOURCE_DIR}/gui/web)

add_executable(starhop_site browser_store.cpp browser_text.cpp site.cpp worker_runner.cpp)
target_link_libraries(starhop_site PRIVATE starhop_session starhop_api)
target_compile_definitions(starhop_site PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")
set_target_properties(starhop_site PROPERTIES OUTPUT_NAME session LINK_DEPENDS ${imports})
target_link_options(starhop_site PRIVATE
  -Oz --js-library=${imports} ${STARHOP_MODULE_OPTIONS} -sINCOMING_MODULE_JS_API=wasmBinary
  -sEXPORTED_FUNCTIONS=_starhop_site,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

starhop_npm_install(${page} packages)
add_custom_target(site VERBATIM
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/make-copyright copyright.txt ${page}/node_modules
  COMMAND ${STARHOP_NODE} ${page}/build-site.js ${PROJECT_BINARY_DIR}
  DEPENDS ${packages})
add_dependencies(site npm starhop_site)
