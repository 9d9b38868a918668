# All that the engine needs of the system.
if(WIN32)
  add_library(starhop_platform windows/console.cpp windows/memory.cpp windows/paths.cpp)
  target_compile_definitions(starhop_platform PRIVATE WIN32_LEAN_AND_MEAN)
elseif(EMSCRIPTEN)
  add_library(starhop_platform web/host.cpp web/memory.cpp posix/paths.cpp)
else()
  add_library(starhop_platform posix/console.cpp posix/memory.cpp posix/paths.cpp)
endif()
target_link_libraries(starhop_platform PUBLIC starhop_base)

if(STARHOP_TOOLS)
  add_library(starhop_platform_tools
    posix/child_process.cpp
    posix/cores.cpp
    posix/desktop.cpp
    posix/files.cpp
    posix/interrupt.cpp
    posix/network.cpp
    posix/private_files.cpp
    posix/process.cpp
    posix/random.cpp
  )
  target_link_libraries(starhop_platform_tools PUBLIC starhop_platform Threads::Threads)
  starhop_one_unit(starhop_platform_tools)
endif()
