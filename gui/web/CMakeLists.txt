# The page, bundled and embedded. starhop::EmbeddedPage() returns the files in the order below, and
# then the gzip of each in the same order.
set(names index.html app.js app.css icon.svg)

starhop_npm_install(${CMAKE_CURRENT_SOURCE_DIR} packages)

list(TRANSFORM names PREPEND ${CMAKE_CURRENT_BINARY_DIR}/page/ OUTPUT_VARIABLE plain)
list(TRANSFORM plain APPEND .gz OUTPUT_VARIABLE compressed)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* styles/*)
add_custom_command(OUTPUT ${plain} ${compressed} VERBATIM
  COMMAND ${STARHOP_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.js ${CMAKE_CURRENT_BINARY_DIR}/page
  DEPENDS ${packages} ${sources} build.js bundle.js tsconfig.json index.html icon.svg
  COMMENT "Bundling the page")

starhop_embed(${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp EmbeddedPage ${plain} ${compressed})
add_library(starhop_gui_page ${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp)
set_target_properties(starhop_gui_page PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
