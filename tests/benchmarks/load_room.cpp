#include "tests/benchmarks/load_room.h"

#include <algorithm>
#include <stdexcept>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <nlohmann/json.hpp>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "gui/session/model/fields.h"

namespace starhop::gui {
namespace {

// Parsing every state in full would make this program the bottleneck.
std::int64_t NumberAfter(const std::string& text, const std::string& key) {
  return std::strtoll(&text.at(text.find(key)) + key.size(), nullptr, 10);
}

}  // namespace

LoadRoom::LoadRoom(int port, int seed, Tally& tally) : tally_(tally), random_(seed) {
  const Fetched made =
      Fetch(port, "POST", "/api/rooms", R"({"players": 3, "clock": {"base": 3600000}})");
  if (made.status != 200) throw std::runtime_error("no room: " + made.body);
  const Json room = ParseJson(made.body);
  id_ = room.at("id");
  for (Seat seat = 0; seat < kSeats; ++seat) {
    Connect(port, seat, JsonText({{"type", "hello"}, {"host_secret", room.at("host_secret")}}));
    lines_[seat]->Send(
        absl::StrFormat(R"({"type": "sit", "name": "Client %d", "seat": %d})", seat, seat));
  }
}

void LoadRoom::MoveDueAt(Moment due) {
  due_.push_back(due);
  if (due_.size() == 1) SendMove();
}

void LoadRoom::Rejoin(int port) {
  tally_.in_flight += std::ssize(routes_) - acknowledged_;
  due_.clear();
  ready_ = 0;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    Connect(port, seat, JsonText({{"type", "hello"}, {"secret", secrets_[seat]}}));
  }
}

bool LoadRoom::is_cut_off() const {
  return std::ranges::all_of(lines_, [](auto& line) { return line->close_code().has_value(); });
}

void LoadRoom::Connect(int port, Seat seat, const std::string& hello) {
  heard_[seat] = -1;
  lines_[seat] = Dial(port, "/api/games/" + id_ + "/socket");
  if (lines_[seat] == nullptr) throw std::runtime_error("a socket is refused");
  lines_[seat]->Listen([this, seat](const std::string& text) { OnMessage(seat, text); });
  lines_[seat]->Send(hello);
}

void LoadRoom::OnMessage(Seat seat, const std::string& text) {
  if (absl::StrContains(text, R"("ok":false)")) throw std::runtime_error("refused: " + text);
  if (heard_[seat] < 0) return HearWhileJoining(seat, text);
  if (!absl::StrContains(text, R"("type":"state")")) return;
  const int ply = static_cast<int>(NumberAfter(text, R"("ply":)"));
  if (ply == std::exchange(heard_[seat], ply)) return;
  if (!absl::StrContains(text, FenOf(position_))) throw std::runtime_error("wrong state: " + text);
  serial_ = NumberAfter(text, R"("serial":)");
  // The state comes before the reply, and is as good a promise.
  tally_.acknowledged += ply - std::exchange(acknowledged_, ply);
  if (std::ranges::min(heard_) < ply) return;
  tally_.delays.push_back(
      std::chrono::duration<double, std::milli>(Clock::now() - due_.front()).count());
  due_.pop_front();
  if (!due_.empty()) SendMove();
}

void LoadRoom::HearWhileJoining(Seat seat, const std::string& text) {
  if (absl::StrContains(text, R"("phase":"lobby")")) return;
  const Json message = ParseJson(text);
  if (message.contains("secret")) {
    secrets_[seat] = message.at("secret");
    if (std::ranges::count(secrets_, "") == 0) lines_[seat]->Send(R"({"type": "start"})");
  }
  if (message.at("type") != "state") return;
  if (message.at("players").at(seat).at("away") == true) throw std::runtime_error("a seat is lost");
  heard_[seat] = message.at("ply");
  if (++ready_ > 1) return;

  std::vector<std::string> kept;
  position_ = Position(position_.rules());
  for (const Json& move : message.at("moves")) {
    kept.push_back(move.at("route"));
    position_.Play(ParseMove(position_, kept.back()).value());
  }
  const auto agreed = std::ranges::mismatch(routes_, kept).in1 - routes_.begin();
  tally_.lost += std::max<int>(acknowledged_ - agreed, 0);
  routes_ = std::move(kept);
  acknowledged_ = heard_[seat];
  serial_ = message.at("serial");
}

// The best of a few, so that the armies meet and the game still lasts.
void LoadRoom::SendMove() {
  std::vector<Move> moves = LegalMoves(position_);
  if (moves.empty()) throw std::runtime_error("a game has ended; ask for fewer moves");
  random_.Shuffle(moves);
  moves.resize(std::min<std::size_t>(moves.size(), 4));
  const Move move =
      std::ranges::max(moves, {}, [&](Move one) { return DistanceGained(position_, one); });
  routes_.push_back(RouteText(position_, move));
  lines_[position_.turn()]->Send(
      absl::StrFormat(R"({"type": "move", "serial": %d, "move": "%s"})", serial_, routes_.back()));
  position_.Play(move);
}

}  // namespace starhop::gui
