#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <thread>

#include "engine/position.h"
#include "search/hash_memory.h"
#include "search/mcts/edges.h"

namespace starhop {

// For the few dozen nanoseconds that a playout spends at a node. Zero bytes mean unlocked.
class SpinLock {
 public:
  void lock() {
    for (int tries = 1; held_.exchange(true, std::memory_order_acquire); ++tries) {
      if (tries % 64 == 0) std::this_thread::yield();
    }
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_;
};

// The positions that MCTS has expanded, found by key. Move orders that meet share one node, and
// a later search finds what an earlier one learned. Each node holds the statistics of its own
// edges and no pointers, so any can be dropped when memory is full: the least visited, oldest go.
class Graph {
 public:
  static constexpr int kEdgesPerNode = 14;

  struct Node {
    std::uint64_t key;
    std::uint64_t visits;
    std::uint16_t users;    // Playouts passing through: such a node is never dropped
    std::uint16_t refuted;  // This many moves, in order of rank, lose or have an edge
    std::uint8_t reviews;   // How often its visits have doubled since it was first widened
    std::uint8_t edge_count;
    std::uint8_t generation;
    Proof proof;
    std::array<Edge, kEdgesPerNode> slots;

    std::span<Edge> edges() { return std::span(slots).first(edge_count); }
  };

  // Hold `lock` for any use of the nodes.
  struct Bucket {
    SpinLock lock;
    std::array<Node, 4> nodes;

    void Prefetch() const {
      for (const Node& node : nodes) __builtin_prefetch(&node);
    }

    Node* Find(std::uint64_t key);

    // An empty node for `key`, or null if all are in use.
    Node* Claim(std::uint64_t key, std::uint8_t generation);
  };

  Graph(HashMemory& memory, std::uint64_t salt) : buckets_(memory.As<Bucket>()), salt_(salt) {}

  // The ply is part of the key, so that no path meets itself and the round limit is seen rightly.
  std::uint64_t KeyOf(const Position& position) const {
    return (position.key() ^ Scramble(position.ply() + salt_)) | 1;
  }

  Bucket& BucketOf(std::uint64_t key) const { return BucketFor(buckets_, key); }

  int PerMilleFull(std::uint8_t generation) const;

 private:
  std::span<Bucket> buckets_;
  std::uint64_t salt_;
};

}  // namespace starhop
