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

void Playouts::Run(Edge* first) {
  const Seat mover = evaluator_.root_seat();
  std::unique_lock guard(root_.lock);
  Edge& edge =
      first != nullptr ? *first : SelectEdge(root_.edges, mover, root_.visits, parameters_);
  ++edge.visits_under_way;
  const Edge seen = edge;
  guard.unlock();

  const Finding finding = Follow(seen);

  guard.lock();
  ++root_.visits;
  edge.Record(finding.leads[mover], finding.proof, parameters_);
}

// A move's first visit only evaluates it, so that no node is spent on the many never seen again.
Playouts::Finding Playouts::Follow(const Edge& edge) {
  evaluator_.Play(edge.move);
  longest_ = std::max(longest_, evaluator_.ply());
  Finding finding;
  if (const std::optional<Outcome> outcome = evaluator_.position().outcome()) {
    finding = outcome->winner ? Judge(Proof::For(*outcome->winner, 0)) : Finding{};
  } else if (edge.proof.exists()) {
    finding = Judge(Proof::For(edge.proof.winner(), edge.proof.plies - 1));
  } else {
    finding = edge.visits == 0 || evaluator_.ply() >= kMaxPly ? Judge({}) : Visit();
  }
  evaluator_.Undo(edge.move);
  if (finding.proof.exists()) {
    finding.proof = Proof::For(finding.proof.winner(), finding.proof.plies + 1);
  }
  return finding;
}

Playouts::Finding Playouts::Visit() {
  const Seat mover = evaluator_.position().turn();
  const std::uint64_t key = Graph::KeyOf(evaluator_.position());
  Graph::Bucket& bucket = graph_.BucketOf(key);
  std::unique_lock guard(bucket.lock);
  Graph::Node* node = bucket.Find(key);
  if (node == nullptr) {
    node = bucket.Claim(key, generation_);
    if (node == nullptr) return Judge({});
    Expand(*node);
  }
  node->generation = generation_;
  if (node->proof.exists()) return Judge(node->proof);
  Edge& edge = SelectEdge(node->edges(), mover, node->visits, parameters_);
  ++edge.visits_under_way;
  ++node->users;
  const Edge seen = edge;
  guard.unlock();

  Finding finding = Follow(seen);

  guard.lock();
  --node->users;
  ++node->visits;
  edge.Record(finding.leads[mover], finding.proof, parameters_);
  if (finding.proof.exists()) SeekProof(*node);
  finding.proof = node->proof;
  return finding;
}

Playouts::Finding Playouts::Judge(Proof proof) {
  Finding finding{evaluator_.Leads(), proof};
  if (!proof.exists()) return finding;
  for (Seat seat = 0; seat < evaluator_.position().players(); ++seat) {
    int& lead = finding.leads[seat];
    lead = seat == proof.winner() ? std::max(lead, 0) + parameters_.result_bonus
                                  : std::min(lead, 0) - parameters_.result_bonus;
  }
  return finding;
}

void Playouts::Expand(Graph::Node& node) {
  MoveBuffer moves;
  int count = ListMoves(evaluator_.position(), Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  node.move_count = static_cast<std::uint16_t>(count);
  node.edge_count = static_cast<std::uint8_t>(
      MakeEdges(evaluator_, parameters_, std::span(moves).first(count), node.skipped, node.slots));
  node.proof = node.slots[0].proof;
}

// A loss is proven only over every move, so edges that all lose make room for the next ones.
void Playouts::SeekProof(Graph::Node& node) {
  const Seat mover = evaluator_.position().turn();
  const std::optional<Proof> found = ProofOver(node.edges(), mover);
  if (!found || node.proof.exists()) return;
  Proof proof = *found;
  if (proof.IsLossFor(mover) && node.skipped > 0) {
    if (proof.winner() != node.skipped_proof.winner()) return;
    proof.plies = std::max(proof.plies, node.skipped_proof.plies);
  }
  if (proof.winner() == mover || node.skipped + node.edge_count == node.move_count) {
    node.proof = proof;
  } else if (node.users == 0) {
    node.skipped_proof = proof;
    node.skipped += node.edge_count;
    Expand(node);
  }
}

}  // namespace starhop
