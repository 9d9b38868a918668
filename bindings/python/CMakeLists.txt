if(STARHOP_PYTHON)
  set(Python_EXECUTABLE ${STARHOP_PYTHON})
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(starhop_python MODULE NO_EXTRAS
  native/batch.cpp native/bot.cpp native/encoding.cpp native/game.cpp native/module.cpp)
starhop_one_unit(starhop_python)
starhop_self_contained(starhop_python)
target_link_libraries(starhop_python PRIVATE starhop_api)
target_compile_definitions(starhop_python PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")
set_target_properties(starhop_python PROPERTIES OUTPUT_NAME _native)

if(SKBUILD)
  install(TARGETS starhop_python DESTINATION starhop COMPONENT python)
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/starhop)
set_target_properties(starhop_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS starhop/*.py starhop/*.pyi starhop/py.typed)
add_custom_target(python VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${files} ${package}
  COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/make_wheel.py ${package} ${PROJECT_VERSION})
add_dependencies(python starhop_python)
