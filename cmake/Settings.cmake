# Compiler settings that every target shares.

include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Fused multiply-adds round differently, which would make searches differ between machines.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(STARHOP_WERROR)
  add_compile_options(-Werror)
endif()
if(STARHOP_SANITIZE)
  add_compile_options(-fsanitize=${STARHOP_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${STARHOP_SANITIZE})
endif()
if(STARHOP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
endif()

# A program that users run: it lands at the top of the build folder, and is installed.
add_custom_target(programs)
function(starhop_program name)
  add_executable(${name} ${ARGN})
  add_dependencies(programs ${name})
  install(TARGETS ${name})
  target_compile_definitions(${name} PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# Generates `source`, in which `function`() returns the contents of the files that follow.
function(starhop_embed source function)
  add_custom_command(OUTPUT ${source} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${function} "-DFILES=${ARGN}"
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
endfunction()

# Compiles a target with no hot code as one unit in every preset.
function(starhop_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Most presets take each target as one unit, since most of the time to build goes on the
# same templates in every file. These stay apart: generated files, and the users of Highway, which
# includes them again for each target.
function(starhop_keep_apart)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
