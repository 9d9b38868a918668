# Offers Starhop::c, the C library, which needs nothing else. Unless COMPONENTS names only c, it
# also offers the C++ ones: Starhop::engine, the rules, and Starhop::search, which chooses moves.
include(${CMAKE_CURRENT_LIST_DIR}/StarhopC.cmake)
get_property(Starhop_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(Starhop_FIND_COMPONENTS STREQUAL "c" OR NOT "CXX" IN_LIST Starhop_languages)
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(absl)
find_dependency(hwy)
include(${CMAKE_CURRENT_LIST_DIR}/StarhopTargets.cmake)
