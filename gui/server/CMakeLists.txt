starhop_gui_library(starhop_gui_net
  net/accept_encoding.cpp
  net/http_server.cpp
  net/http_session.cpp
  net/loop.cpp
  net/socket_session.cpp
  net/url.cpp
)
target_link_libraries(starhop_gui_net
  PUBLIC starhop_base Threads::Threads
  PRIVATE Boost::headers ${STARHOP_URIPARSER})

starhop_gui_library(starhop_gui
  engines/catalog.cpp
  engines/engine_pool.cpp
  engines/job_queue.cpp
  engines/offered_options.cpp
  engines/process_runner.cpp
  engines/watched_search.cpp
  flags.cpp
  program.cpp
  routes/access_control.cpp
  routes/handlers.cpp
  routes/page.cpp
  routes/responses.cpp
  routes/routes.cpp
  routes/socket_handler.cpp
  server.cpp
  store/data_folder.cpp
  store/database.cpp
  store/schema.cpp
  store/sqlite_store.cpp
)
# CMake 4 renames SQLite's target, and warns of the old name.
set(sqlite SQLite3::SQLite3)
if(NOT TARGET ${sqlite})
  set(sqlite SQLite::SQLite3)
endif()
target_link_libraries(starhop_gui
  PUBLIC starhop_client starhop_gui_net starhop_session
  PRIVATE absl::time Boost::program_options ${sqlite})
target_compile_definitions(starhop_gui PRIVATE STARHOP_VERSION="${PROJECT_VERSION}")

starhop_program(starhop-gui main.cpp)
target_link_libraries(starhop-gui PRIVATE starhop_gui starhop_gui_page)
add_dependencies(starhop-gui starhop)
