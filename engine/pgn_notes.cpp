#include "engine/pgn_notes.h"

#include <optional>

#include "engine/notation.h"
#include "engine/pgn_comment.h"
#include "engine/pgn_word.h"

namespace starhop {
namespace {

using Tokens = std::span<const PgnToken>;

// Everything that walks a record recurses this far.
constexpr int kDeepestVariation = 100;

const PgnToken& TakeToken(Tokens& tokens) {
  const PgnToken& first = tokens.front();
  tokens = tokens.subspan(1);
  return first;
}

bool AtLineEnd(Tokens tokens) { return tokens.empty() || tokens[0].kind == PgnToken::Kind::kClose; }

// One token as text, or a whole variation if that opens one.
std::string TakeText(Tokens& tokens) {
  using enum PgnToken::Kind;
  std::string text;
  int depth = 0;
  bool needs_space = false;
  do {
    const PgnToken& token = TakeToken(tokens);
    absl::StrAppend(&text, needs_space && token.kind != kClose ? " " : "", token.text);
    needs_space = token.kind != kOpen;
    depth += token.kind == kOpen ? 1 : token.kind == kClose ? -1 : 0;
  } while (depth > 0 && !tokens.empty());
  return text;
}

void AddComment(std::string text, RecordedMove& move) {
  if (!move.variations.empty()) {
    move.variations.back().comments_after.push_back(std::move(text));
  } else if (move.comment.empty() && CommentOn(move).empty()) {
    ReadComment(text, move);
  } else {
    move.more_comments.push_back(std::move(text));
  }
}

void AddGlyphs(const PgnWord& word, RecordedMove& move) {
  for (const int glyph : word.glyphs) {
    if (move.glyph == 0) {
      move.glyph = glyph;
    } else {
      move.more_glyphs.push_back(glyph);
    }
  }
}

std::optional<Variation> TakeVariation(Tokens& tokens, Position position, int depth);

// Takes a glyph, a comment or a variation.
void TakeNote(Tokens& tokens, const Position& position, int depth, RecordedMove& move) {
  if (tokens[0].kind == PgnToken::Kind::kWord) {
    return AddGlyphs(PgnWord(TakeToken(tokens).text), move);
  }
  if (tokens[0].kind == PgnToken::Kind::kOpen && depth < kDeepestVariation) {
    Tokens rest = tokens.subspan(1);
    if (std::optional<Variation> variation = TakeVariation(rest, position, depth + 1)) {
      move.variations.push_back(*std::move(variation));
      tokens = rest.subspan(rest.empty() ? 0 : 1);
      return;
    }
  }
  AddComment(TakeText(tokens), move);
}

// Takes the tokens up to its closing parenthesis. None if it does not start with a legal move.
std::optional<Variation> TakeVariation(Tokens& tokens, Position position, int depth) {
  Variation variation;
  std::vector<RecordedMove>& moves = variation.moves;
  Position before = position;
  // `unread` stays before a move's number until the move is read too.
  for (Tokens unread = tokens; !AtLineEnd(tokens);) {
    const PgnWord word(tokens[0].kind == PgnToken::Kind::kWord ? tokens[0].text : "");
    if (!word.move.empty()) {
      const absl::StatusOr<Move> move = ParseMove(position, word.move);
      if (!move.ok() && moves.empty()) return std::nullopt;
      if (!move.ok()) {
        std::string rest = TakeText(tokens = unread);
        while (!AtLineEnd(tokens)) absl::StrAppend(&rest, " ", TakeText(tokens));
        AddComment(std::move(rest), moves.back());
        break;
      }
      moves.push_back({*move});
      before = position;
      position.Play(*move);
    } else if (!word.number.empty() && word.glyphs.empty()) {
      TakeToken(tokens);
      continue;
    }
    if (moves.empty()) {
      variation.comments.push_back(TakeText(tokens));
    } else {
      TakeNote(tokens, before, depth, moves.back());
    }
    unread = tokens;
  }
  return moves.empty() ? std::nullopt : std::optional(std::move(variation));
}

}  // namespace

void ReadNotes(Tokens notes, const Position& position, RecordedMove& move) {
  while (!notes.empty()) TakeNote(notes, position, 0, move);
}

std::vector<std::string> ReadIntroduction(Tokens notes) {
  std::vector<std::string> comments;
  while (!notes.empty()) comments.push_back(TakeText(notes));
  return comments;
}

}  // namespace starhop
