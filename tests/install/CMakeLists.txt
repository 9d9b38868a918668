foreach(part programs example c package)
  add_test(NAME install.${part}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${part} ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
  set_tests_properties(install.${part} PROPERTIES LABELS install TIMEOUT 240 RESOURCE_LOCK install
                       ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endforeach()
