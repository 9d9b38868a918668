#include "tuning/match/openings/opening_source.h"

#include <algorithm>
#include <climits>

#include "tuning/match/records/match_tag.h"

namespace starhop::match {

absl::StatusOr<OpeningSource> OpeningSource::Open(const MatchSettings& settings, std::uint64_t seed,
                                                  int first, const std::stop_token& cancel) {
  OpeningSource source;
  const OpeningSettings& openings = settings.openings;
  if (openings.path.empty()) {
    source.maker_.emplace(settings.rules, seed, openings.plies, settings.adjudication.most_rounds);
    source.digest_ = Digest(absl::StrCat("made ", openings.plies.value_or(-1)));
    return source;
  }
  const auto kept = std::min<std::int64_t>(std::int64_t{first} - 1 + settings.rounds, INT_MAX);
  auto book = Book::Read(openings, settings.rules, seed, static_cast<int>(kept), cancel);
  STARHOP_RETURN_IF_ERROR(book.status());
  source.skipped_ = static_cast<int>((first - 1) % book->size());
  const int order = openings.shuffled ? -source.skipped_ : source.skipped_ + 1;
  source.digest_ = Digest(absl::StrCat(book->digest(), " ", order));
  source.book_ = *std::move(book);
  return source;
}

Opening OpeningSource::ForRound(std::int64_t round) {
  if (!maker_) return book_->ForRound(skipped_ + round);
  // Those of other shards are made too, to keep them distinct.
  for (; made_ <= round; ++made_) last_made_ = maker_->Next();
  return last_made_;
}

}  // namespace starhop::match
