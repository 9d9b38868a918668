# The page in a real browser, against the real server. Each file is one test, so CTest can run two.
starhop_npm_install(${CMAKE_CURRENT_SOURCE_DIR} tools)
add_custom_target(web_test ALL DEPENDS ${tools})
add_dependencies(web_test starhop starhop-gui)

file(GLOB specs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.spec.js)
list(FILTER specs EXCLUDE REGEX ^site_)
foreach(spec IN LISTS specs)
  get_filename_component(name ${spec} NAME_WE)
  add_test(NAME web.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND ${STARHOP_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/@playwright/test/cli.js test /${spec}
            --output ${CMAKE_CURRENT_BINARY_DIR}/${name})
  # Playwright does not write its cache atomically, so runs that share one can read an empty module.
  set(cache ${CMAKE_CURRENT_BINARY_DIR}/cache/${name})
  set_tests_properties(web.${name} PROPERTIES LABELS web TIMEOUT 900 COST 30
                       ENVIRONMENT "STARHOP_BUILD=${PROJECT_BINARY_DIR};PWTEST_CACHE_DIR=${cache}")
endforeach()
