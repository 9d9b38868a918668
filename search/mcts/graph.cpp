#include "search/mcts/graph.h"

#include <limits>
#include <mutex>

namespace starhop {

Graph::Node* Graph::Bucket::Find(std::uint64_t key) {
  for (Node& node : nodes) {
    if (node.key == key) return &node;
  }
  return nullptr;
}

Graph::Node* Graph::Bucket::Claim(std::uint64_t key, std::uint8_t generation) {
  Node* victim = nullptr;
  float least_worth = std::numeric_limits<float>::infinity();
  for (Node& node : nodes) {
    const int age = static_cast<std::uint8_t>(generation - node.generation);
    // Each search that passes a node by makes it worth a sixteenth. The line of a proof needs its
    // nodes, however few their visits.
    const float worth = static_cast<float>(node.visits + (node.proof.exists() ? 1000 : 0)) /
                        static_cast<float>(std::uint64_t{1} << std::min(4 * age, 60));
    if (node.users == 0 && worth < least_worth) {
      victim = &node;
      least_worth = worth;
    }
  }
  if (victim != nullptr) *victim = {.key = key, .generation = generation};
  return victim;
}

int Graph::PerMilleFull(std::uint8_t generation) const {
  int count = 0;
  for (Bucket& bucket : buckets_.first(25)) {
    const std::lock_guard guard(bucket.lock);
    for (const Node& node : bucket.nodes) {
      count += node.key != 0 && node.generation == generation ? 10 : 0;
    }
  }
  return count;
}

}  // namespace starhop
