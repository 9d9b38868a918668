# Each test makes a source tree of one file, and expects the layer check to refuse it.
function(starhop_layers_test name file include fault)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(WRITE ${root}/${file} "#include ${include}\n")
  add_test(NAME layers.${name}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
  set_tests_properties(layers.${name} PROPERTIES LABELS layers
                       PASS_REGULAR_EXPRESSION "CMake Error.*${file} ${fault}")
endfunction()

starhop_layers_test(upward engine/a.h "\"search/player.h\"" "may not include search/player.h")
starhop_layers_test(into_a_subfolder search/a.h "\"search/coach/judge.h\"" "may not include")
starhop_layers_test(past_the_api protocol/server/commands/a.h "\"search/player.h\"" "may not")
starhop_layers_test(system_call gui/session/a.cpp "<unistd.h>" "may not include unistd.h")
starhop_layers_test(unlisted_folder tuning/common/a.h "<string>" "is in no layer")
