#include "search/eval/network_state.h"

namespace starhop {

NetworkState::NetworkState(const Network& network, const Position& root)
    : network_(network),
      viewer_(root.map(root.turn())),
      layers_(std::make_unique_for_overwrite<Layers>()) {
  std::array<std::uint16_t, kHoleCount> inputs;
  std::size_t count = 0;
  for (Seat seat = 0; seat < root.players(); ++seat) {
    planes_[seat] = PlaneOf(root, root.turn(), seat);
    for (const Hole hole : root.marbles(seat)) inputs[count++] = Input(seat, hole);
  }
  SumInputs(network, std::span(inputs).first(count), layers_->sums.data());
}

// A move's rank is a term for each of its ends and one for the pair. Many moves share an end.
void NetworkState::Rank(int ply, const Position& position, std::span<const Move> moves,
                        RankedBuffer& out) {
  const int from_rows = planes_[position.turn()] * 2 * kHoleCount;
  const int to_rows = from_rows + kHoleCount;
  std::array<std::uint16_t, kHoleCount + 1> rows;
  ByHole<std::uint8_t> place{};  // In `rows`; 0 is a marble's, so for an empty hole it means none
  std::uint8_t count = 0;
  for (const Hole from : position.marbles(position.turn())) {
    place[from] = count;
    rows[count++] = static_cast<std::uint16_t>(from_rows + viewer_.seen_cell[from]);
  }
  for (const Move move : moves) {
    const bool is_new = place[move.to()] == 0;
    rows[count] = static_cast<std::uint16_t>(to_rows + viewer_.seen_cell[move.to()]);
    place[move.to()] |= count * static_cast<int>(is_new);
    count += static_cast<int>(is_new);
  }
  std::array<int, kHoleCount + 1> terms;
  PolicyTerms(network_, LayerAt(ply), std::span(rows).first(count), terms.data());

  const ByHole<std::uint8_t>& cell = position.map(position.turn()).seen_cell;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Hole from = moves[i].from();
    const Hole to = moves[i].to();
    const int rank = terms[place[from]] + terms[place[to]] +
                     network_.move_ranks[cell[from] * kHoleCount + cell[to]];
    out[i] = Ranked(moves[i], std::clamp(rank, -kMaxLead, kMaxLead));
  }
}

}  // namespace starhop
