file(GLOB strongest CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/networks/*.net)
file(GLOB levels CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/networks/levels/*.net)
if(EMSCRIPTEN)
  set(loader eval/built_in_fetched.cpp)
  set(named NAMED_FROM ${CMAKE_CURRENT_SOURCE_DIR})
else()
  set(loader eval/built_in_embedded.cpp)
endif()
starhop_embed(embedded_chosen.cpp ChosenNetworkFiles ${STARHOP_EVALFILE})
starhop_embed(embedded_strongest.cpp StrongestNetworkFiles ${strongest} ${named})
starhop_embed(embedded_levels.cpp LevelNetworkFiles ${levels} ${named})
set(embedded embedded_chosen.cpp embedded_strongest.cpp embedded_levels.cpp)
list(TRANSFORM embedded PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)

add_library(starhop_search
  alphabeta/alphabeta.cpp
  alphabeta/transposition_table.cpp
  alphabeta/tree_search.cpp
  alphabeta/worker.cpp
  budget.cpp
  bytes.cpp
  eval/chance_curve.cpp
  eval/chances.cpp
  eval/classical.cpp
  eval/evaluator.cpp
  eval/network.cpp
  eval/network_kernels.cpp
  eval/network_library.cpp
  eval/network_state.cpp
  eval/reach.cpp
  eval/side_scorer.cpp
  greedy.cpp
  hash_memory.cpp
  levels/candidates.cpp
  levels/skill.cpp
  levels/strength.cpp
  levels/style.cpp
  mcts/edges.cpp
  mcts/expansion.cpp
  mcts/graph.cpp
  mcts/mcts.cpp
  mcts/playout.cpp
  parameters.cpp
  player.cpp
  race/finish.cpp
  race/race.cpp
  race/solve.cpp
  ranked_move.cpp
  root_moves.cpp
  searcher.cpp
  searchers.cpp
  thread_pool.cpp
  ${embedded}
  ${loader}
)
target_link_libraries(starhop_search
  PUBLIC starhop_engine $<BUILD_INTERFACE:Boost::headers>
  PRIVATE starhop_platform Threads::Threads starhop_vectors)

# Copying small structs through vector registers stalls on the stores that just wrote their fields.
set_source_files_properties(alphabeta/tree_search.cpp mcts/expansion.cpp mcts/playout.cpp
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

starhop_keep_apart(eval/network_kernels.cpp ${embedded})
