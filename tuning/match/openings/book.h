// Openings from an EPD or PGN file.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/opening_maker.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

// The whole file is checked as it streams by, and only the openings to be played are kept.
class Book {
 public:
  // Asking for more rounds later leaves the openings of the earlier ones as they were.
  static absl::StatusOr<Book> Read(const OpeningSettings& settings, const Rules& rules,
                                   std::uint64_t seed, int rounds,
                                   const std::stop_token& cancel = {});

  // Starts over when the book runs out.
  Opening ForRound(std::int64_t round) const;

  std::int64_t size() const { return size_; }

  // Of every opening in the file, however it is spelled.
  std::uint64_t digest() const { return digest_; }

 private:
  struct Entry {
    std::uint64_t rank = 0;  // In the order of play
    std::string fen;         // Empty for the usual start
    std::vector<Move> moves;

    bool operator<(const Entry& other) const { return rank < other.rank; }
  };

  Book() = default;

  Rules rules_;
  std::vector<Entry> entries_;
  std::int64_t size_ = 0;
  std::uint64_t digest_ = 0;
};

}  // namespace starhop::match
