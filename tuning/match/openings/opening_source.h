#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include <absl/status/statusor.h>

#include "engine/opening_maker.h"
#include "tuning/match/openings/book.h"

namespace starhop::match {

// The opening of each round of a match: from its book, or else made from its seed.
class OpeningSource {
 public:
  // The openings begin at number `first` of the book's order of play.
  static absl::StatusOr<OpeningSource> Open(const MatchSettings& settings, std::uint64_t seed,
                                            int first, const std::stop_token& cancel);

  // Rounds must be asked for in order.
  Opening ForRound(std::int64_t round);

  std::int64_t book_size() const { return book_ ? book_->size() : 0; }

  // With the seed, this settles every opening.
  const std::string& digest() const { return digest_; }

 private:
  OpeningSource() = default;

  std::string digest_;
  std::optional<Book> book_;
  int skipped_ = 0;  // Of the book's
  std::optional<OpeningMaker> maker_;
  Opening last_made_;
  std::int64_t made_ = 0;
};

}  // namespace starhop::match
