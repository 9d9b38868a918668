#include "search/mcts/playout.h"

#include <mutex>

#include "engine/movegen.h"

namespace starhop {

Playouts::Playouts(const Job& job, Root& root, Graph graph, std::uint8_t generation)
    : parameters_(job.parameters),
      root_(root),
      graph_(graph),
      generation_(generation),
      evaluator_(job.evaluation, job.position) {}

int Playouts::Run(int most, Edge* first) {
  std::unique_lock guard(root_.lock);
  if (first == nullptr) first = root_.RaceEdge(evaluator_.root_seat());
  Edge& edge = first != nullptr ? *first : Select(root_.edges, root_.visits);
  const int playouts = Take(edge, most, guard).playouts;
  root_.visits += playouts;
  return playouts;
}

Edge& Playouts::Select(std::span<Edge> edges, std::uint64_t visits) const {
  const Seat mover = evaluator_.position().turn();
  const int exploration =
      mover == evaluator_.root_seat() ? parameters_.exploration : parameters_.rival_exploration;
  return SelectEdge(edges, mover, visits, exploration, parameters_);
}

// A much-visited move would be picked many times running, so it gets several playouts for one walk
// down. That saves most of the walking, and most of the threads' contention near the root.
Playouts::Finding Playouts::Take(Edge& edge, int most, std::unique_lock<SpinLock>& guard) {
  const Seat mover = evaluator_.position().turn();
  const auto batch = static_cast<std::uint16_t>(
      std::min<std::uint32_t>(most, 1 + edge.visits / parameters_.batch_visits));
  edge.visits_under_way += batch;
  const Edge seen = edge;
  guard.unlock();
  const Finding finding = Follow(seen, batch);
  guard.lock();
  edge.visits_under_way -= batch;
  edge.Record(finding.leads[mover], finding.playouts, finding.proof, parameters_);
  return finding;
}

// A move's first visit only evaluates it, so that no node is spent on the many never seen again.
Playouts::Finding Playouts::Follow(const Edge& edge, int most) {
  evaluator_.Play(edge.move);
  longest_ = std::max(longest_, evaluator_.ply());
  Finding finding;
  if (evaluator_.position().IsOver()) {
    const std::optional<Seat> winner = evaluator_.position().outcome()->winner;
    finding = winner ? Judge(Proof::For(*winner, 0)) : Finding{.playouts = 1};
  } else if (edge.proof.exists()) {
    finding = Judge(Proof::For(edge.proof.winner(), edge.proof.plies - 1));
  } else {
    finding = edge.visits == 0 || evaluator_.ply() >= kMaxPly ? Judge({}) : Visit(most);
  }
  evaluator_.Undo(edge.move);
  if (finding.proof.exists()) {
    finding.proof = Proof::For(finding.proof.winner(), finding.proof.plies + 1);
  }
  return finding;
}

Playouts::Finding Playouts::Visit(int most) {
  const std::uint64_t key = graph_.KeyOf(evaluator_.position());
  Graph::Bucket& bucket = graph_.BucketOf(key);
  std::unique_lock guard(bucket.lock);
  Graph::Node* node = bucket.Find(key);
  if (node == nullptr) {
    node = bucket.Claim(key, generation_);
    if (node == nullptr) return Judge({});
    Expand(*node, 0);
  }
  node->generation = generation_;
  if (node->proof.exists()) return Judge(node->proof);

  Finding total;
  while (total.playouts < most && !node->proof.exists()) {
    ++node->users;
    Edge& edge = Select(node->edges(), node->visits);
    const Finding finding = Take(edge, most - total.playouts, guard);
    --node->users;
    node->visits += finding.playouts;
    total.playouts += finding.playouts;
    for (Seat seat = 0; seat < kMaxSeats; ++seat) total.leads[seat] += finding.leads[seat];
    if (finding.proof.exists()) SeekProof(*node);
  }
  total.proof = node->proof;
  return total;
}

Playouts::Finding Playouts::Judge(Proof proof) {
  Finding finding{evaluator_.Leads(), 1, proof};
  if (!proof.exists()) return finding;
  for (Seat seat = 0; seat < evaluator_.position().players(); ++seat) {
    int& lead = finding.leads[seat];
    lead = seat == proof.winner() ? std::max(lead, 0) + parameters_.result_bonus
                                  : std::min(lead, 0) - parameters_.result_bonus;
  }
  return finding;
}

// Lists the next best moves after the first `kept` edges.
void Playouts::Expand(Graph::Node& node, int kept) {
  MoveBuffer moves;
  int count = ListMoves(evaluator_.position(), Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  const int added = MakeEdges(evaluator_, parameters_, std::span(moves).first(count), node.listed,
                              std::span(node.slots).subspan(kept));
  node.move_count = static_cast<std::uint16_t>(count);
  node.listed += added;
  node.edge_count = static_cast<std::uint8_t>(kept + added);
  node.proof = node.slots[kept].proof;
}

// A loss is proven only over every move, so edges that all lose make room for the next ones. The
// one that resists longest stays to speak for them.
void Playouts::SeekProof(Graph::Node& node) {
  const Seat mover = evaluator_.position().turn();
  const std::optional<Proof> proof = ProofOver(node.edges(), mover);
  if (!proof || node.proof.exists()) return;
  if (proof->winner() == mover || node.listed == node.move_count) {
    node.proof = *proof;
  } else if (node.users == 0) {
    node.slots[0] = BestOf(node.edges(), mover);
    Expand(node, 1);
  }
}

}  // namespace starhop
