# All that the engine needs of the system.
add_library(starhop_platform posix/console.cpp posix/memory.cpp)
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
