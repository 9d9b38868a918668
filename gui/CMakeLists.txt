# Beast and the JSON library cost far more to compile and to lint than our own code does, so each
# library here is one unit. None has a hot loop that would repay more than -O1.
function(starhop_gui_library name)
  add_library(${name} ${ARGN})
  starhop_one_unit(${name})
endfunction()

if(EMSCRIPTEN)
  # A phone downloads this code, and libc++ counts std::stop_token as experimental.
  add_compile_options(-Oz -fexperimental-library)
  add_subdirectory(session)
  add_subdirectory(site)
else()
  add_compile_options(-O1)
  add_subdirectory(session)
  add_subdirectory(web)
  add_subdirectory(server)
endif()
