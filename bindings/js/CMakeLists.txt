# The npm package, in package/ at the top of the build folder.
set(package ${PROJECT_BINARY_DIR}/package)
set(imports ${PROJECT_SOURCE_DIR}/platform/web/imports.js)

add_executable(starhop_js native/calls.cpp native/json.cpp)
target_link_libraries(starhop_js PRIVATE starhop_server nlohmann_json::nlohmann_json)
target_compile_definitions(starhop_js PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")
set_target_properties(starhop_js PROPERTIES
  OUTPUT_NAME starhop RUNTIME_OUTPUT_DIRECTORY ${package} LINK_DEPENDS ${imports})
target_compile_options(starhop_js PRIVATE -Os)
# Asyncify lets a search pause, which is how a worker with no shared memory can hear a stop.
target_link_options(starhop_js PRIVATE
  --js-library=${imports} ${STARHOP_MODULE_OPTIONS} -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144
  -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
  -sEXPORTED_FUNCTIONS=_starhop_call,_free -sEXPORTED_RUNTIME_METHODS=ccall,stringToNewUTF8)

starhop_npm_install(${CMAKE_CURRENT_SOURCE_DIR} tools)
add_custom_target(npm VERBATIM
  COMMAND ${STARHOP_NODE} node_modules/typescript/bin/tsc --outDir ${package}
  COMMAND ${STARHOP_NODE} pack.js ${package} ${PROJECT_VERSION}
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/make-copyright ${package}/copyright
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${tools})
add_dependencies(npm starhop_js)
