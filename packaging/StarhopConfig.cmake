# Offers Starhop::engine, the rules, and Starhop::search, which chooses moves.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(absl)
find_dependency(hwy)
include(${CMAKE_CURRENT_LIST_DIR}/StarhopTargets.cmake)
