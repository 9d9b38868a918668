# Compiler settings that every target shares.

include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Or position-independent code would reach its own functions through the dynamic linker.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  # An ES module that needs nothing of Node, and no eval.
  set(STARHOP_MODULE_OPTIONS --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
      -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sSTACK_SIZE=2MB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH)
elseif(MINGW)
  # g++ spills vectors to a stack that it cannot align on Windows.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_link_options(-static -s)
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

# A shared library that needs no Highway at run time, nor Abseil if its sources are there.
function(starhop_self_contained target)
  if(NOT STARHOP_OWN_DISPATCH)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine/static_dispatch.cpp)
    target_link_libraries(${target} PRIVATE starhop_vectors)
    if(TARGET starhop_abseil)
      target_link_libraries(${target} PRIVATE starhop_abseil)
    endif()
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)
  endif()
endfunction()

# Generates `source`, in which `function`() returns the contents of the files that follow.
function(starhop_embed source function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" NAMED_FROM "")
  set(ARGN ${arg_UNPARSED_ARGUMENTS})
  add_custom_command(OUTPUT ${source} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${function} "-DFILES=${ARGN}"
            -DNAMED_FROM=${arg_NAMED_FROM} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
endfunction()

# starhop_npm_install(FOLDER STAMP) installs FOLDER's lock file, and names in STAMP what to depend on.
function(starhop_npm_install folder stamp)
  find_program(STARHOP_NODE NAMES node nodejs REQUIRED)
  find_program(STARHOP_NPM npm REQUIRED)
  set(${stamp} ${folder}/node_modules/.package-lock.json PARENT_SCOPE)
  add_custom_command(OUTPUT ${folder}/node_modules/.package-lock.json VERBATIM
    COMMAND ${STARHOP_NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    WORKING_DIRECTORY ${folder}
    DEPENDS ${folder}/package-lock.json
    COMMENT "Installing the npm packages of ${folder}")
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
