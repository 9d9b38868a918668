# Beast and the JSON library cost far more to compile and to lint than our own code does, so each
# library here is one unit. None has a hot loop that would repay more than -O1.
function(starhop_gui_library name)
  add_library(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O1)
  starhop_one_unit(${name})
endfunction()

add_subdirectory(session)
add_subdirectory(web)
add_subdirectory(server)
