add_library(starhop_search
  alphabeta/alphabeta.cpp
  alphabeta/table.cpp
  alphabeta/tree_search.cpp
  alphabeta/worker.cpp
  budget.cpp
  eval/chances.cpp
  eval/classical.cpp
  eval/evaluator.cpp
  greedy.cpp
  hash_memory.cpp
  mcts/edges.cpp
  mcts/graph.cpp
  mcts/mcts.cpp
  mcts/playout.cpp
  parameters.cpp
  player.cpp
  ranked_move.cpp
  searcher.cpp
  system_memory.cpp
  thread_pool.cpp
)
target_link_libraries(starhop_search
  PUBLIC starhop_engine
  PRIVATE starhop_vectors absl::synchronization Threads::Threads)
