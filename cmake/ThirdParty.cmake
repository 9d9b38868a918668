# Libraries of others that are compiled here.

set(ABSEIL_SOURCE ${PROJECT_SOURCE_DIR}/build-sources/abseil CACHE PATH "Holds absl/")

# Their warnings are not ours to mend, and none of their code is hot.
function(starhop_third_party target kind)
  add_library(${target} ${kind} EXCLUDE_FROM_ALL ${ARGN})
  target_compile_options(${target} PRIVATE -w -Os -ffunction-sections -fdata-sections)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF POSITION_INDEPENDENT_CODE ON)
endfunction()

# The parts that absl::Status rests on, as starhop_abseil. Abseil's own CMake files cannot be read
# beside those of an installed copy.
function(starhop_abseil_from_source kind)
  set(patterns base crc debugging numeric profiling status strings synchronization time)
  list(TRANSFORM patterns REPLACE ".+" "${ABSEIL_SOURCE}/absl/\\0/*.cc")
  file(GLOB_RECURSE files ${patterns})
  list(FILTER files EXCLUDE REGEX "(test|bench|fuzz|matchers|mock|scoped_set_env)[^/]*$")
  if(NOT files)
    message(FATAL_ERROR "ABSEIL_SOURCE is ${ABSEIL_SOURCE}, which has no sources of Abseil")
  endif()
  starhop_third_party(starhop_abseil ${kind} ${files})
  target_include_directories(starhop_abseil SYSTEM PUBLIC ${ABSEIL_SOURCE})
endfunction()
