# The libraries for Windows and WebAssembly, from their sources. scripts/fetch-sources lays out
# Debian's in the default places.

set(sources ${PROJECT_SOURCE_DIR}/build-sources)
set(BOOST_SOURCE ${sources}/boost CACHE PATH "Holds boost/ and libs/program_options/")
set(HIGHWAY_SOURCE ${sources}/headers CACHE PATH "Holds hwy/")
set(UTFCPP_SOURCE ${sources}/headers CACHE PATH "Holds utf8.h")
set(JSON_SOURCE ${sources}/headers CACHE PATH "Holds nlohmann/")

set(STARHOP_UTFCPP ${UTFCPP_SOURCE})
set(STARHOP_OWN_DISPATCH ON)

function(starhop_headers target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()
starhop_headers(hwy::hwy ${HIGHWAY_SOURCE})
starhop_headers(Boost::headers ${BOOST_SOURCE})
starhop_headers(nlohmann_json::nlohmann_json ${JSON_SOURCE})

if(EMSCRIPTEN)
  add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
else()
  find_package(Threads REQUIRED)
endif()

starhop_abseil_from_source(STATIC)
foreach(part cord status statusor strings str_format time)
  add_library(absl::${part} ALIAS starhop_abseil)
endforeach()

if(WIN32)
  target_link_libraries(starhop_abseil PUBLIC dbghelp)
  file(GLOB files ${BOOST_SOURCE}/libs/program_options/src/*.cpp)
  starhop_third_party(starhop_program_options STATIC ${files})
  target_link_libraries(starhop_program_options PUBLIC Boost::headers)
  target_compile_definitions(starhop_program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
  add_library(Boost::program_options ALIAS starhop_program_options)
endif()
