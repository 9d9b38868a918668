#include "tuning/learn/shard.h"

#include <cerrno>
#include <cstring>
#include <limits>

#include <absl/strings/match.h>

#include "base/text.h"
#include "search/bytes.h"
#include "search/score.h"

namespace starhop {
namespace {

constexpr absl::string_view kMagic = "STARHOPD";
constexpr std::uint16_t kVersion = 2;
constexpr std::uint32_t kLargestRecord = 1 << 20;
constexpr std::int16_t kNoStandings = std::numeric_limits<std::int16_t>::min();
constexpr std::uint8_t kPassCell = 127;
constexpr std::uint8_t kBestFollows = 128;  // Added to the first byte of a move that was a lapse

std::string Record(const std::string& payload) {
  std::string bytes;
  Put<std::uint32_t>(bytes, payload.size());
  bytes += payload;
  Put(bytes, Checksum(payload));
  return bytes;
}

void PutMove(std::string& bytes, Move move, int flag = 0) {
  Put<std::uint8_t>(bytes, flag + (move.is_pass() ? kPassCell : CellOf(move.from())));
  Put<std::uint8_t>(bytes, move.is_pass() ? kPassCell : CellOf(move.to()));
}

void PutStandings(std::string& bytes, const std::optional<Standings>& standings, int players) {
  if (!standings) return Put(bytes, kNoStandings);
  for (Seat seat = 1; seat < players; ++seat) Put(bytes, (*standings)[seat]);
}

Hole HoleOfByte(int byte) { return byte % 128 < kHoleCount ? kHoles[byte % 128] : kNoHole; }

std::optional<Standings> GetStandings(ByteReader& reader, int players) {
  Standings standings{};
  for (Seat seat = 1; seat < players; ++seat) {
    standings[seat] = reader.Get<std::int16_t>();
    if (standings[seat] == kNoStandings) return std::nullopt;
  }
  return standings;
}

// The checksum has vouched for the moves; this only keeps a forged one from breaking the board.
bool IsPlausible(const Position& position, Move move) {
  return move.is_pass() || (position.SeatAt(move.from()) == position.turn() &&
                            move.to() != kNoHole && position.IsEmpty(move.to()));
}

std::optional<TrainingGame> ParseGame(absl::string_view payload, const Rules& rules) {
  ByteReader reader(payload);
  const auto number = reader.Get<std::uint32_t>();
  std::vector<std::vector<Hole>> armies(rules.players, std::vector<Hole>(rules.marbles));
  for (std::vector<Hole>& army : armies) {
    for (Hole& hole : army) hole = HoleOfByte(reader.Get<std::uint8_t>());
  }
  const int ply = reader.Get<std::uint16_t>();
  absl::StatusOr<Position> position =
      Position::FromArmies(rules, armies, ply % rules.players, ply / rules.players + 1);
  if (!position.ok()) return std::nullopt;

  TrainingGame game{.number = number, .start = *position};
  game.turns.resize(reader.Get<std::uint16_t>());
  for (SearchedTurn& turn : game.turns) {
    const auto first = reader.Get<std::uint8_t>();
    turn.played = turn.best = Move(HoleOfByte(first), HoleOfByte(reader.Get<std::uint8_t>()));
    if (first >= kBestFollows) {
      const Hole from = HoleOfByte(reader.Get<std::uint8_t>());
      turn.best = Move(from, HoleOfByte(reader.Get<std::uint8_t>()));
    }
    turn.standings = GetStandings(reader, rules.players);
    if (!IsPlausible(*position, turn.played)) return std::nullopt;
    position->Play(turn.played);
  }
  game.result = GetStandings(reader, rules.players);
  if (!reader.ReadExactlyAll()) return std::nullopt;
  return game;
}

// A quick test of whether a game's record may start `bytes`, before the cost of its checksum.
bool MayStartGame(absl::string_view bytes, const Rules& rules) {
  ByteReader reader(bytes);
  const auto size = reader.Get<std::uint32_t>();
  if (size > kLargestRecord) return false;
  reader.Get<std::uint32_t>();
  HoleSet taken;
  for (int marble = 0; marble < rules.players * rules.marbles; ++marble) {
    const auto cell = reader.Get<std::uint8_t>();
    if (cell >= kHoleCount || taken.Has(kHoles[cell])) return false;
    taken.Add(kHoles[cell]);
  }
  return true;
}

}  // namespace

Standings AgainstSeatA(const BySeat<int>& values, int players) {
  Standings standings{};
  for (Seat seat = 1; seat < players; ++seat) {
    standings[seat] =
        static_cast<std::int16_t>(std::clamp(values[seat] - values[0], -kMaxLead, kMaxLead));
  }
  return standings;
}

std::string HeaderBytes(const ShardHeader& header) {
  const int version = header.rules.ends_at_first_finish() ? 1 : kVersion;
  std::string payload;
  PutRules(payload, header.rules, version > 1);
  Put(payload, header.seed);
  Put(payload, header.nodes);
  Put(payload, header.network_checksum);
  Put(payload, header.search);
  std::string bytes(kMagic);
  Put<std::uint16_t>(bytes, version);
  return bytes + Record(payload);
}

std::string GameBytes(const TrainingGame& game) {
  const int players = game.start.players();
  std::string payload;
  Put(payload, game.number);
  for (Seat seat = 0; seat < players; ++seat) {
    for (const Hole hole : game.start.marbles(seat)) Put<std::uint8_t>(payload, CellOf(hole));
  }
  Put<std::uint16_t>(payload, game.start.ply());
  Put<std::uint16_t>(payload, game.turns.size());
  for (const SearchedTurn& turn : game.turns) {
    PutMove(payload, turn.played, turn.played == turn.best ? 0 : kBestFollows);
    if (turn.played != turn.best) PutMove(payload, turn.best);
    PutStandings(payload, turn.standings, players);
  }
  PutStandings(payload, game.result, players);
  return Record(payload);
}

absl::StatusOr<ShardReader> ShardReader::Open(const std::filesystem::path& path) {
  const auto refused = [&](absl::string_view why) {
    return Invalid("cannot read the shard ", path.string(), ": ", why);
  };
  ShardReader shard;
  shard.file_.open(path, std::ios::binary);
  if (!shard.file_) return refused(std::strerror(errno));
  std::error_code error;
  shard.path_ = path.string();
  shard.size_ = std::filesystem::file_size(path, error);
  if (error) return refused(error.message());
  std::string start(kMagic.size() + sizeof kVersion, '\0');
  shard.file_.read(start.data(), std::ssize(start));
  if (start.substr(0, kMagic.size()) != kMagic) return refused("it is not Starhop self-play data");
  const auto version = ByteReader(start.substr(kMagic.size())).Get<std::uint16_t>();
  if (version < 1 || version > kVersion) {
    return refused(absl::StrCat("its format is version ", version, "; expected 1 to ", kVersion));
  }
  const std::optional<std::string> payload = shard.ReadRecord();
  if (!payload) return refused("its header is damaged");
  ByteReader reader(*payload);
  const absl::StatusOr<Rules> rules = reader.GetRules(version > 1);
  if (!rules.ok()) return refused(rules.status().message());
  shard.header_ = {*rules, reader.Get<std::uint64_t>(), reader.Get<std::uint32_t>(),
                   reader.Get<std::uint32_t>(), reader.Get<std::uint8_t>()};
  shard.header_.rules.round_limit = 0;
  shard.offset_ = start.size() + Record(*payload).size();
  return shard;
}

std::optional<TrainingGame> ShardReader::Next() {
  if (at_end_ || offset_ >= size_) return std::nullopt;
  std::optional<TrainingGame> game = ReadGame();
  if (!game) game = SkipToGame();
  at_end_ = !game;
  return game;
}

std::optional<TrainingGame> ShardReader::ReadGame() {
  const std::optional<std::string> payload = ReadRecord();
  if (!payload) return std::nullopt;
  std::optional<TrainingGame> game = ParseGame(*payload, header_.rules);
  if (game) offset_ += payload->size() + 2 * sizeof(std::uint32_t);
  return game;
}

// The damage may be in a record's length, so every later byte is tried as the start of one.
std::optional<TrainingGame> ShardReader::SkipToGame() {
  constexpr std::size_t kWindow = 1 << 16, kOverlap = 256;
  const std::uint64_t first = offset_;
  const std::string own_header = HeaderBytes(header_);
  const auto note_gap = [&](std::uint64_t end) {
    ++gaps_;
    lost_bytes_ += end - first;
  };
  for (std::uint64_t start = first; start < size_ && status_.ok(); start += kWindow) {
    Seek(start);
    const std::string window = Read(kWindow + kOverlap);
    for (std::size_t at = 0; at < kWindow && start + at < size_ && status_.ok(); ++at) {
      const absl::string_view bytes = absl::string_view(window).substr(at);
      if (absl::StartsWith(bytes, kMagic) && !absl::StartsWith(bytes, own_header)) {
        status_ = Invalid("cannot read the shard ", path_, ": another is joined to it at byte ",
                          start + at, "; keep each in its own file");
      } else if (MayStartGame(bytes, header_.rules)) {
        Seek(start + at);
        if (std::optional<TrainingGame> game = ReadGame()) {
          note_gap(start + at);
          return game;
        }
      }
    }
  }
  note_gap(size_);
  Seek(first);
  return std::nullopt;
}

std::string ShardReader::Damage() const {
  if (gaps_ == 0) return "";
  return absl::StrCat(path_, ": ", lost_bytes_, " bytes in ", gaps_,
                      gaps_ == 1 ? " place" : " places", " are cut short or damaged, and left out");
}

bool ShardReader::EndsInTornRecord() {
  Seek(offset_);
  const auto size = ByteReader(Read(sizeof(std::uint32_t))).Get<std::uint32_t>();
  Seek(offset_);
  return offset_ < size_ && size <= kLargestRecord && offset_ + size + 2 * sizeof size > size_;
}

void ShardReader::Seek(std::uint64_t offset) {
  at_end_ = false;
  file_.clear();
  file_.seekg(static_cast<std::streamoff>(offset_ = offset));
}

// Zeros past the end.
std::string ShardReader::Read(std::size_t size) {
  std::string bytes(size, '\0');
  file_.read(bytes.data(), std::ssize(bytes));
  if (file_.bad())
    status_.Update(Invalid("cannot read the shard ", path_, ": ", std::strerror(errno)));
  return bytes;
}

std::optional<std::string> ShardReader::ReadRecord() {
  const auto size = ByteReader(Read(4)).Get<std::uint32_t>();
  if (size > kLargestRecord) return std::nullopt;
  std::string payload = Read(size);
  const auto checksum = ByteReader(Read(4)).Get<std::uint32_t>();
  if (!file_ || checksum != Checksum(payload)) return std::nullopt;
  return payload;
}

}  // namespace starhop
