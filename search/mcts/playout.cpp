#include "search/mcts/playout.h"

#include <mutex>

#include "search/mcts/turn_parameters.h"

namespace starhop {

Playouts::Playouts(const Job& job, Root& root, Graph graph, std::uint8_t generation)
    : parameters_(job.parameters),
      bonuses_(job.bonuses),
      root_(root),
      graph_(graph),
      generation_(generation),
      evaluator_(job.evaluation, job.position),
      expansion_(evaluator_, parameters_) {}

int Playouts::Run(int most, Edge* first) {
  std::unique_lock guard(root_.lock);
  if (first == nullptr) first = root_.RaceEdge(evaluator_.root_side());
  Edge& edge = first != nullptr ? *first : Select(root_.edges, root_.visits);
  const int playouts = Take(edge, most, guard, bonuses_[&edge - root_.edges.data()]).playouts;
  root_.visits += playouts;
  return playouts;
}

Edge& Playouts::Select(std::span<Edge> edges, std::uint64_t visits) const {
  return SelectEdge(edges, evaluator_.position().side(), visits,
                    ForTurn(evaluator_, parameters_).exploration, parameters_);
}

// A much-visited move would be picked many times running, so it gets several playouts for one walk
// down. That saves most of the walking, and most of the threads' contention near the root.
Playouts::Finding Playouts::Take(Edge& edge, int most, std::unique_lock<SpinLock>& guard,
                                 int bonus) {
  const Seat mover = evaluator_.position().turn();
  const auto batch = static_cast<std::uint16_t>(
      std::min<std::uint32_t>(most, 1 + edge.visits / parameters_.batch_visits));
  edge.visits_under_way += batch;
  const Edge seen = edge;
  guard.unlock();
  const Finding finding = Follow(seen, batch);
  guard.lock();
  edge.visits_under_way -= batch;
  edge.Record(finding.leads[mover] + bonus * finding.playouts, finding.playouts, finding.proof,
              parameters_);
  return finding;
}

// Only a root move can be without a visit. Its first just evaluates it, as an expansion would.
Playouts::Finding Playouts::Follow(const Edge& edge, int most) {
  evaluator_.Play(edge.move);
  longest_ = std::max(longest_, evaluator_.ply());
  Finding finding;
  if (evaluator_.IsTerminal()) {
    const std::optional<Seat> winner = evaluator_.Winner();
    finding = winner ? Judge(Proof::For(*winner, 0)) : Finding{evaluator_.FinalLeads(), 1};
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
  bucket.Prefetch();
  evaluator_.CatchUp();  // Needed further down in any case, and it fills the wait for memory
  std::unique_lock guard(bucket.lock);
  Graph::Node* node = bucket.Find(key);
  if (node == nullptr) {
    node = bucket.Claim(key, generation_);
    if (node == nullptr) return Judge({});
    const BySeat<int> standings = expansion_.Open(*node);
    if (!node->proof.exists()) return {evaluator_.LeadsOf(standings), 1};
  }
  node->generation = generation_;
  if (node->proof.exists()) return Judge(node->proof);

  expansion_.Review(*node);
  Finding total;
  while (total.playouts < most && !node->proof.exists()) {
    ++node->users;
    Edge& edge = Select(node->edges(), node->visits);
    Finding finding = Take(edge, most - total.playouts, guard);
    --node->users;
    if (!evaluator_.IsForecast()) Refund(edge, *node, finding);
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
    lead = evaluator_.position().rules().SideOf(seat) == proof.winner()
               ? std::max(lead, 0) + parameters_.result_bonus
               : std::min(lead, 0) - parameters_.result_bonus;
  }
  return finding;
}

// The mover would not play a move that it only explores, so what that cost it is given back at its
// rivals' expense. A full refund makes a node worth its best move, as in minimax.
void Playouts::Refund(const Edge& edge, Graph::Node& node, Finding& finding) const {
  const Position& position = evaluator_.position();
  const int share = finding.playouts * parameters_.regret_refund;
  const auto refund = static_cast<int>(RegretOf(edge, node.edges()) * share / 100);
  const int sides = position.rules().sides();
  const int cost = refund / (sides - 1);
  for (Seat seat = 0; seat < position.players(); ++seat) finding.leads[seat] -= cost;
  for (Seat seat = position.side(); seat < position.players(); seat += sides)
    finding.leads[seat] += refund + cost;
}

// A loss is proven only over every move.
void Playouts::SeekProof(Graph::Node& node) {
  const Seat side = evaluator_.position().side();
  const std::optional<Proof> proof = ProofOver(node.edges(), side);
  if (!proof || node.proof.exists()) return;
  if (proof->winner() == side || (node.users == 0 && !expansion_.ReplaceLosers(node))) {
    node.proof = *proof;
  }
}

}  // namespace starhop
