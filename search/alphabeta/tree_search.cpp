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
int Nearer(int score, int plies) {
  return score + (IsWin(score) ? plies : 0) - (IsLoss(score) ? plies : 0);
}

}  // namespace

TreeSearch::TreeSearch(const Job& job, Table table, Memory& memory)
    : parameters_(job.parameters),
      evaluator_(job.evaluation, job.position),
      position_(evaluator_.position()),
      table_(table),
      memory_(memory),
      crowded_(job.position.players() > 2),
      salt_(job.evaluation.salt()),
      root_key_(crowded_ ? Scramble(job.position.turn() + 1) : 0) {
  meter_.Start(job.budget);
}

int TreeSearch::SearchRootMove(Move move, int index, int gap, int depth, int alpha, int beta) {
  const Node root{depth, alpha, beta, false, parameters_.rival_deviations};
  return Try<true>(move, root, index, Reduction(root, true, index, gap));
}

std::span<const Move> TreeSearch::line() const {
  return std::span(memory_.frames[1].line).first(memory_.frames[1].line_length);
}

// Plays `move` and scores it: the first with the whole window, and the others first with a test,
// at reduced depth, of whether they beat alpha at all.
template <bool kMainLine>
int TreeSearch::Try(Move move, const Node& node, int index, int reduction) {
  evaluator_.Play(move);
  memory_.frames[evaluator_.ply()].last = move;
  if (node.depth > parameters_.table_depth) table_.Prefetch(Key(node.deviations));
  int score = node.alpha + 1;
  if (!kMainLine || index > 0) {
    Node test{node.depth - reduction, node.alpha, node.alpha + 1,
              reduction == 0 && node.expects_cutoff, node.deviations};
    score = Descend<false>(test);
    if (reduction > 0 && score > node.alpha && !is_stopped()) {
      test.depth = node.depth;
      test.expects_cutoff = node.expects_cutoff;
      score = Descend<false>(test);
    }
  }
  if (kMainLine && score > node.alpha && (index == 0 || !is_stopped())) score = Descend<true>(node);
  evaluator_.Undo(move);
  return score;
}

// Searches the position after a move. `node` and the score are those of the side that made it.
template <bool kMainLine>
int TreeSearch::Descend(Node node) {
  const int ply = evaluator_.ply();
  meter_.Count();
  if constexpr (kMainLine) {
    memory_.frames[ply].line_length = 0;
    selective_depth_ = std::max(selective_depth_, ply);
  }
  const bool by_root_seat = position_.SeatBefore(position_.turn()) == evaluator_.root_seat();
  const bool sides_change = by_root_seat || IsRootSeat();
  if ((sides_change && node.depth <= 1) || position_.IsOver() || ply >= kMaxPly) {
    return by_root_seat ? evaluator_.Score() : -evaluator_.Score();
  }
  if (!sides_change) return Search<kMainLine>(node);
  return -Search<kMainLine>({node.depth - 1, -node.beta, -node.alpha,
                             !kMainLine && !node.expects_cutoff, parameters_.rival_deviations});
}

template <bool kMainLine>
int TreeSearch::Search(Node node) {
  const int ply = evaluator_.ply();
  if (WinIn(ply + 1) <= node.alpha) return WinIn(ply + 1);
  if (-WinIn(ply + 1) >= node.beta) return -WinIn(ply + 1);

  const bool one_of_many = crowded_ && !IsRootSeat();
  if (one_of_many && node.deviations == 0) return SearchRival<kMainLine>(node, 0, Move::Pass());

  const int standing = ForMover(evaluator_.Lead());
  if (!kMainLine && node.depth <= parameters_.cutoff_depth && !IsResult(node.beta) &&
      standing - parameters_.cutoff_margin - parameters_.cutoff_margin_per_depth * node.depth >=
          node.beta) {
    return standing;
  }

  const std::uint64_t key = Key(node.deviations);
  const Table::Entry entry =
      node.depth >= parameters_.table_depth ? table_.Find(key) : Table::Entry{};
  if (!kMainLine && (entry.depth >= node.depth || entry.is_proof())) {
    const int score = Nearer(entry.score, -ply);
    if ((entry.bound & (score >= node.beta ? Table::kLower : Table::kUpper)) != 0) return score;
  }
  const Move known = IfPlayable(entry.move, kMainLine);
  if (one_of_many) return SearchRival<kMainLine>(node, key, known);
  if (known.is_pass() && node.depth >= parameters_.unknown_depth) --node.depth;
  return SearchMoves<kMainLine>(node, key, known, standing);
}

template <bool kMainLine>
int TreeSearch::SearchMoves(Node node, std::uint64_t key, Move known, int standing) {
  Memory::Frame& frame = memory_.frames[evaluator_.ply()];
  History::View history = memory_.history.For(position_.turn(), frame.last);
  MovePicker picker(evaluator_, parameters_, known, &history, frame.scratch);
  const bool thorough = kMainLine && node.depth >= parameters_.backward_depth;
  const int deficit = kMainLine ? 0 : std::clamp(node.alpha - standing, -kFarOff, kFarOff);
  std::array<Move, 16> failed;
  std::size_t failures = 0;
  Best best;
  int index = 0;
  // While every move so far loses, none is skipped: a loss is reported only when it is proven.
  for (; std::optional<Move> move = picker.Next(thorough || IsLoss(best.score)); ++index) {
    if (!thorough && !IsLoss(best.score) && IsLate(node, index, picker.gap(), standing)) break;
    const int score = Try<kMainLine>(*move, node, index,
                                     Reduction(node, kMainLine, index, picker.gap(), deficit));
    if (is_stopped()) return 0;
    // The table's move may be another position's, and must not prove anything here.
    if (!kMainLine && *move == known && IsWin(score) && !IsLegal(position_, known)) continue;
    if (Cuts<kMainLine>(*move, score, node, best)) break;
    if (failures < failed.size()) failed[failures++] = *move;
  }
  if (best.score >= node.beta) {
    const int bonus =
        std::min(parameters_.history_bonus * node.depth, parameters_.history_bonus_cap);
    history.Reward(best.move, bonus);
    for (const Move move : std::span(failed).first(failures)) history.Reward(move, -bonus);
  }
  Remember(key, node, best);
  return best.score;
}

// A rival's favourite is the move that looks best for itself. Any other uses up a deviation.
template <bool kMainLine>
int TreeSearch::SearchRival(Node node, std::uint64_t key, Move known) {
  MovePicker picker(evaluator_, parameters_, Move::Pass(), nullptr,
                    memory_.frames[evaluator_.ply()].scratch);
  const Move favourite = *picker.Next(false);
  if (node.deviations == 0) {
    const int score = Try<kMainLine>(favourite, node, 0, 0);
    if constexpr (kMainLine) ExtendLine(favourite);
    return score;
  }

  Best best;
  std::optional<Move> move = known.is_pass() ? favourite : known;
  for (int index = 0, listed = 1; move; ++index) {
    Node child = node;
    if (*move != favourite) --child.deviations;
    const int score =
        Try<kMainLine>(*move, child, index, Reduction(node, kMainLine, index, picker.gap()));
    if (is_stopped()) return 0;
    if (Cuts<kMainLine>(*move, score, node, best)) break;
    if (index == 0 && *move != favourite) {
      move = favourite;
      continue;
    }
    do {
      move = listed++ < parameters_.rival_width ? picker.Next(false) : std::nullopt;
    } while (move == known);
  }
  Remember(key, node, best);
  return best.score;
}

// Takes in a move's score, and says whether it ends the node.
template <bool kMainLine>
bool TreeSearch::Cuts(Move move, int score, Node& node, Best& best) {
  best.score = std::max(best.score, score);
  if (score <= node.alpha) return false;
  best.move = move;
  node.alpha = score;
  if constexpr (kMainLine) ExtendLine(move);
  return score >= node.beta;
}

std::uint64_t TreeSearch::Key(int deviations) const {
  std::uint64_t key = position_.key() ^ salt_;
  // Within sight of the round limit, a score holds only for its own round.
  if (position_.PliesLeft() <= kMaxPly) key ^= Scramble(~std::uint64_t{0} - position_.PliesLeft());
  if (crowded_) key ^= root_key_ * (2 * (IsRootSeat() ? 0 : deviations) + 1);
  return key;
}

// Off the main line, a rare impostor from the table need only leave the board in order.
Move TreeSearch::IfPlayable(Move known, bool main_line) const {
  const bool plausible =
      position_.SeatAt(known.from()) == position_.turn() && position_.IsEmpty(known.to());
  return plausible && (!main_line || IsLegal(position_, known)) ? known : Move::Pass();
}

bool TreeSearch::IsLate(const Node& node, int index, int gap, int standing) const {
  if (16 * index >= parameters_.width_base + parameters_.width_growth * node.depth * node.depth) {
    return true;
  }
  const int hope = parameters_.futility_margin + parameters_.futility_margin_per_depth * node.depth;
  return node.depth <= parameters_.futility_depth && standing + hope - gap <= node.alpha &&
         !IsWin(node.alpha);
}

int TreeSearch::Reduction(const Node& node, bool main_line, int index, int gap, int deficit) const {
  if (index == 0 || node.depth < 3) return 0;
  const int lateness = kLog2[node.depth] * kLog2[std::min(index + 1, kMaxPly - 1)];
  const int amount =
      parameters_.reduction_base + parameters_.reduction_growth * lateness / 256 +
      (parameters_.reduction_order_gap * gap + parameters_.reduction_deficit * deficit) / 100 +
      (node.expects_cutoff ? parameters_.reduction_cut_node : 0) -
      (main_line ? parameters_.reduction_main_line : 0);
  return std::clamp(amount / 256, 0, node.depth - 2);
}

void TreeSearch::Remember(std::uint64_t key, const Node& node, const Best& best) {
  if (node.depth < parameters_.table_depth) return;
  const Table::Bound below_beta = best.move.is_pass() ? Table::kUpper : Table::kExact;
  table_.Store(key, {.move = best.move,
                     .score = Nearer(best.score, evaluator_.ply()),
                     .depth = node.depth,
                     .bound = best.score >= node.beta ? Table::kLower : below_beta});
}

void TreeSearch::ExtendLine(Move move) {
  Memory::Frame& frame = memory_.frames[evaluator_.ply()];
  const Memory::Frame& next = memory_.frames[evaluator_.ply() + 1];
  frame.line[0] = move;
  std::copy_n(next.line.begin(), next.line_length, frame.line.begin() + 1);
  frame.line_length = next.line_length + 1;
}

}  // namespace starhop
