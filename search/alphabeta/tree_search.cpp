#include "search/alphabeta/tree_search.h"

#include <algorithm>

namespace starhop {
namespace {

// Beyond this, an evaluation further from the window says nothing more.
constexpr int kFarOff = 200;

// In sixteenths.
constexpr auto kLog2 = [] {
  std::array<int, kMaxPly> table{};
  for (std::size_t i = 1; i < table.size(); ++i) {
    table[i] = static_cast<int>(16 * SlowLog(static_cast<double>(i)) / SlowLog(2) + 0.01);
  }
  return table;
}();

// The table counts a result's plies from its own node, and the search from the root.
int ShiftMateDistance(int score, int plies) {
  return score + (IsWin(score) ? plies : 0) - (IsLoss(score) ? plies : 0);
}

}  // namespace

TreeSearch::TreeSearch(const Job& job, TranspositionTable tt, Memory& memory)
    : parameters_(job.parameters),
      evaluator_(job.evaluation, job.position),
      position_(evaluator_.position()),
      tt_(tt),
      memory_(memory),
      multiplayer_(job.position.rules().sides() > 2),
      salt_(job.evaluation.SaltAt(job.position)),
      root_key_(multiplayer_ ? Scramble(job.position.side() + 1) : 0) {
  counter_.Start(job.budget);
}

int TreeSearch::SearchRootMove(Move move, int index, int gap, int depth, int alpha, int beta) {
  const Node root{depth, alpha, beta, false, parameters_.rival_deviations};
  return SearchMove<true>(move, root, index, LateMoveReduction(root, true, index, gap));
}

std::span<const Move> TreeSearch::line() const {
  return std::span(memory_.frames[1].line).first(memory_.frames[1].line_length);
}

// Principal variation search: a PV node's first move gets the whole window. Any other first gets a
// null window at reduced depth, and is searched again only if it beats alpha.
template <bool kPvNode>
int TreeSearch::SearchMove(Move move, const Node& node, int index, int reduction) {
  evaluator_.Play(move);
  memory_.frames[evaluator_.ply()].last = move;
  if (node.depth > parameters_.tt_depth) tt_.Prefetch(Key(node.deviations));
  int score = node.alpha + 1;
  if (!kPvNode || index > 0) {
    Node test{node.depth - reduction, node.alpha, node.alpha + 1, reduction == 0 && node.cut_node,
              node.deviations};
    score = SearchChild<false>(test);
    if (reduction > 0 && score > node.alpha && !is_stopped()) {
      test.depth = node.depth;
      test.cut_node = node.cut_node;
      score = SearchChild<false>(test);
    }
  }
  if (kPvNode && score > node.alpha && (index == 0 || !is_stopped()))
    score = SearchChild<true>(node);
  evaluator_.Undo(move);
  return score;
}

// Searches the position after a move. `node` and the score are those of the side that made it.
template <bool kPvNode>
int TreeSearch::SearchChild(Node node) {
  const int ply = evaluator_.ply();
  counter_.Count();
  if constexpr (kPvNode) {
    memory_.frames[ply].line_length = 0;
    selective_depth_ = std::max(selective_depth_, ply);
  }
  const bool by_root_side = evaluator_.IsRootSide(position_.SeatBefore(position_.turn()));
  const bool sides_change = by_root_side || RootSideMoves();
  if ((sides_change && node.depth <= 1) || evaluator_.IsTerminal() || ply >= kMaxPly) {
    return by_root_side ? evaluator_.Score() : -evaluator_.Score();
  }
  if (!sides_change) return Search<kPvNode>(node);
  return -Search<kPvNode>({node.depth - 1, -node.beta, -node.alpha, !kPvNode && !node.cut_node,
                           parameters_.rival_deviations});
}

template <bool kPvNode>
int TreeSearch::Search(Node node) {
  const int ply = evaluator_.ply();

  // Mate distance pruning: nothing here can beat a quicker win that is already known.
  if (WinIn(ply + 1) <= node.alpha) return WinIn(ply + 1);
  if (-WinIn(ply + 1) >= node.beta) return -WinIn(ply + 1);

  // Opponent pruning: a rival that may no longer deviate has one move.
  const bool is_one_of_the_rivals = multiplayer_ && !RootSideMoves();
  if (is_one_of_the_rivals && node.deviations == 0)
    return SearchRival<kPvNode>(node, 0, Move::Pass());

  // Reverse futility pruning: the static evaluation is so far above beta that no move is tried.
  const int static_eval = ForMover(evaluator_.Lead());
  if (!kPvNode && node.depth <= parameters_.reverse_futility_depth && !IsResult(node.beta) &&
      static_eval - parameters_.reverse_futility_margin -
              parameters_.reverse_futility_margin_per_depth * node.depth >=
          node.beta) {
    return static_eval;
  }

  // Transposition table lookup, and cutoff.
  const std::uint64_t key = Key(node.deviations);
  const TranspositionTable::Entry entry =
      node.depth >= parameters_.tt_depth ? tt_.Find(key) : TranspositionTable::Entry{};
  if (!kPvNode && (entry.depth >= node.depth || entry.is_proof())) {
    const int score = ShiftMateDistance(entry.score, -ply);
    if ((entry.bound &
         (score >= node.beta ? TranspositionTable::kLower : TranspositionTable::kUpper)) != 0)
      return score;
  }
  const Move tt_move = IfPlayable(entry.move, kPvNode);
  if (is_one_of_the_rivals) return SearchRival<kPvNode>(node, key, tt_move);

  // Internal iterative reduction: with no move from the table, the ordering is poor.
  if (tt_move.is_pass() && node.depth >= parameters_.iir_depth) --node.depth;
  return SearchMoves<kPvNode>(node, key, tt_move, static_eval);
}

template <bool kPvNode>
int TreeSearch::SearchMoves(Node node, std::uint64_t key, Move tt_move, int static_eval) {
  Memory::Frame& frame = memory_.frames[evaluator_.ply()];
  History::View history = memory_.history.For(position_.turn(), frame.last);
  MovePicker picker(evaluator_, parameters_, tt_move, &history, frame.scratch);
  const bool thorough = kPvNode && node.depth >= parameters_.backward_depth;
  const int deficit = kPvNode ? 0 : std::clamp(node.alpha - static_eval, -kFarOff, kFarOff);
  std::array<Move, 16> failed;
  std::size_t failures = 0;
  Best best;
  int index = 0;
  // While every move so far loses, none is skipped: a loss is reported only when it is proven.
  for (; std::optional<Move> move = picker.Next(thorough || IsLoss(best.score)); ++index) {
    if (!thorough && !IsLoss(best.score)) {
      if (IsLateMove(node, index)) break;                    // Late move pruning
      if (IsFutile(node, picker.gap(), static_eval)) break;  // Futility pruning
    }
    const int score = SearchMove<kPvNode>(
        *move, node, index, LateMoveReduction(node, kPvNode, index, picker.gap(), deficit));
    if (is_stopped()) return 0;
    // The table's move may be another position's, and must not prove anything here.
    if (!kPvNode && *move == tt_move && IsWin(score) && !IsLegal(position_, tt_move)) continue;
    if (UpdateBest<kPvNode>(*move, score, node, best)) break;
    if (failures < failed.size()) failed[failures++] = *move;
  }
  // History heuristic: reward the move that cut off, and penalise those before it.
  if (best.score >= node.beta) {
    const int bonus =
        std::min(parameters_.history_bonus * node.depth, parameters_.history_bonus_cap);
    history.Reward(best.move, bonus);
    for (const Move move : std::span(failed).first(failures)) history.Reward(move, -bonus);
  }
  StoreInTt(key, node, best);
  return best.score;
}

// A rival's favourite is the move that looks best for itself. Any other uses up a deviation.
template <bool kPvNode>
int TreeSearch::SearchRival(Node node, std::uint64_t key, Move tt_move) {
  MovePicker picker(evaluator_, parameters_, Move::Pass(), nullptr,
                    memory_.frames[evaluator_.ply()].scratch);
  const Move favourite = *picker.Next(false);
  if (node.deviations == 0) {
    const int score = SearchMove<kPvNode>(favourite, node, 0, 0);
    if constexpr (kPvNode) UpdatePv(favourite);
    return score;
  }

  Best best;
  std::optional<Move> move = tt_move.is_pass() ? favourite : tt_move;
  for (int index = 0, listed = 1; move; ++index) {
    Node child = node;
    if (*move != favourite) --child.deviations;
    const int score = SearchMove<kPvNode>(*move, child, index,
                                          LateMoveReduction(node, kPvNode, index, picker.gap()));
    if (is_stopped()) return 0;
    if (UpdateBest<kPvNode>(*move, score, node, best)) break;
    if (index == 0 && *move != favourite) {
      move = favourite;
      continue;
    }
    do {
      move = listed++ < parameters_.rival_width ? picker.Next(false) : std::nullopt;
    } while (move == tt_move);
  }
  StoreInTt(key, node, best);
  return best.score;
}

// Takes in a move's score, and says whether it ends the node.
template <bool kPvNode>
bool TreeSearch::UpdateBest(Move move, int score, Node& node, Best& best) {
  best.score = std::max(best.score, score);
  if (score <= node.alpha) return false;
  best.move = move;
  node.alpha = score;
  if constexpr (kPvNode) UpdatePv(move);
  return score >= node.beta;
}

std::uint64_t TreeSearch::Key(int deviations) const {
  std::uint64_t key = position_.key() ^ salt_;
  // Within sight of the round limit, a score holds only for its own round.
  if (position_.PliesLeft() <= kMaxPly) key ^= Scramble(~std::uint64_t{0} - position_.PliesLeft());
  if (multiplayer_) key ^= root_key_ * (2 * (RootSideMoves() ? 0 : deviations) + 1);
  return key;
}

// Outside PV nodes, a rare impostor from the table need only leave the board in order.
Move TreeSearch::IfPlayable(Move tt_move, bool pv_node) const {
  const bool plausible =
      position_.SeatAt(tt_move.from()) == position_.turn() && position_.IsEmpty(tt_move.to());
  return plausible && (!pv_node || IsLegal(position_, tt_move)) ? tt_move : Move::Pass();
}

bool TreeSearch::IsLateMove(const Node& node, int index) const {
  return 16 * index >=
         parameters_.late_move_base + parameters_.late_move_growth * node.depth * node.depth;
}

// `gap` is how far the move ranks below the first.
bool TreeSearch::IsFutile(const Node& node, int gap, int static_eval) const {
  const int margin =
      parameters_.futility_margin + parameters_.futility_margin_per_depth * node.depth;
  return node.depth <= parameters_.futility_depth && static_eval + margin - gap <= node.alpha &&
         !IsWin(node.alpha);
}

int TreeSearch::LateMoveReduction(const Node& node, bool pv_node, int index, int gap,
                                  int deficit) const {
  if (index == 0 || node.depth < 3) return 0;
  const int lateness = kLog2[node.depth] * kLog2[std::min(index + 1, kMaxPly - 1)];
  const int amount =
      parameters_.reduction_base + parameters_.reduction_growth * lateness / 256 +
      (parameters_.reduction_order_gap * gap + parameters_.reduction_deficit * deficit) / 100 +
      (node.cut_node ? parameters_.reduction_cut_node : 0) -
      (pv_node ? parameters_.reduction_pv_node : 0);
  return std::clamp(amount / 256, 0, node.depth - 2);
}

void TreeSearch::StoreInTt(std::uint64_t key, const Node& node, const Best& best) {
  if (node.depth < parameters_.tt_depth) return;
  const TranspositionTable::Bound below_beta =
      best.move.is_pass() ? TranspositionTable::kUpper : TranspositionTable::kExact;
  tt_.Store(key, {.move = best.move,
                  .score = ShiftMateDistance(best.score, evaluator_.ply()),
                  .depth = node.depth,
                  .bound = best.score >= node.beta ? TranspositionTable::kLower : below_beta});
}

void TreeSearch::UpdatePv(Move move) {
  Memory::Frame& frame = memory_.frames[evaluator_.ply()];
  const Memory::Frame& next = memory_.frames[evaluator_.ply() + 1];
  frame.line[0] = move;
  std::copy_n(next.line.begin(), next.line_length, frame.line.begin() + 1);
  frame.line_length = next.line_length + 1;
}

}  // namespace starhop
