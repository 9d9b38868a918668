#include "base/text.h"

#include <sstream>

#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/text_decoder.h"
#include "engine/typography.h"

namespace starhop {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string Utf16(std::u16string_view text, bool big_endian = false) {
  std::string bytes;
  for (const char16_t unit : text) {
    const char high = static_cast<char>(unit >> 8), low = static_cast<char>(unit);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

// The lines, parted by |, and then any error.
std::string DecodedLines(const std::string& bytes) {
  std::istringstream in(bytes);
  TextReader reader(Decoded(in));
  std::string lines;
  for (std::string line; reader.Next(line);) lines += line + "|";
  return lines + std::string(reader.status().message());
}

TEST(Text, IsUtf8OrMarkedUtf16) {
  const std::u16string_view text = u"\uFEFFŠárka\r\n😀\rlast";
  for (const std::string& bytes : {std::string("Šárka\n😀\nlast\n"), Utf16(text), Utf16(text, true),
                                   std::string("\uFEFFŠárka\r\n\uFEFF😀\rlast")}) {
    EXPECT_EQ(DecodedLines(bytes), "Šárka|😀|last|");
  }
  EXPECT_EQ(DecodedLines(""), "");
}

TEST(Text, ACharacterOrALineEndMayFallAcrossTwoBlocks) {
  for (int length = 8185; length < 8195; ++length) {
    const std::string start(length, 'x');
    EXPECT_EQ(DecodedLines(Utf16(u"\uFEFF" + std::u16string(length, 'x') + u"😀\r\ny")),
              start + "😀|y|");
    EXPECT_EQ(DecodedLines(start + start + "😀\r\ny"), start + start + "😀|y|");
  }
}

TEST(Text, ThatCannotBeDecodedIsRefusedWithItsLineAndCause) {
  EXPECT_THAT(DecodedLines("a\n\x8A\xE1rka\nb"),
              AllOf(HasSubstr("a|line 2: byte 0x8A is not UTF-8"), HasSubstr("Windows-1252"),
                    HasSubstr("save it as UTF-8")));
  EXPECT_THAT(DecodedLines(Utf16(u"a\nb")),
              AllOf(HasSubstr("line 1: "), HasSubstr("UTF-16 without a byte-order mark")));
  const std::string start = Utf16(u"\uFEFFa\nb");
  for (const std::string& end : {std::string("c"), Utf16(std::u16string{0xD800, 'c'})}) {
    EXPECT_EQ(DecodedLines(start + end),
              "a|line 2: the text is marked as UTF-16LE, but is damaged or cut short here");
  }
}

TEST(Text, ABadByteSpoilsOnlyItsOwnGame) {
  std::istringstream in("1. c1-e5\n[White \"\x8A\"]\n1. c1-e5 *\n1. c1-e5 {\xE9} *\n1. d1-e6 *\n");
  PgnScanner scanner(in);
  std::vector<std::string> faults;
  while (const auto game = scanner.Next())
    faults.emplace_back(game->status.message().substr(0, 17));
  EXPECT_THAT(faults, testing::ElementsAre("", "line 2: byte 0x8A", "line 4: byte 0xE9", ""));
}

TEST(Text, OutputIsAlwaysUtf8) { EXPECT_EQ(ValidUtf8("é\x8A!"), "é\uFFFD!"); }

TEST(Typography, HasAPlainFormAndLeavesLettersAlone) {
  EXPECT_EQ(Plain("“a” „b“ ‘c’ 1–0 ½—½ 2… d1\u2011e6\u00A0\u200B１２ Zoë\xFF"),
            "\"a\" \"b\" 'c' 1-0 1/2-1/2 2... d1-e6 12 Zoë\xFF");
}

}  // namespace
}  // namespace starhop
