#include "platform/files.h"

#include <filesystem>

#include "tests/match/matches.h"
#include "tuning/match/setup/checksum.h"

namespace starhop::match {
namespace {

TEST(Files, AReplacementShowsWholeOrNotAtAll) {
  const Scratch scratch;
  const std::string path = scratch.Write("file", "old");
  {
    ReplacementFile abandoned = ReplacementFile::Open(path).value();
    ASSERT_EQ(abandoned.Write("half"), absl::OkStatus());
  }
  EXPECT_EQ(Contents(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.Path("")), {}), 1);
  ASSERT_EQ(ReplaceFile(path, "new"), absl::OkStatus());
  EXPECT_EQ(Contents(path), "new");
  EXPECT_THAT(CheckWritable(path + "/below").ToString(), HasSubstr("Not a directory"));
}

TEST(Files, NoReplacementTakesThePlaceOfAFileThatIsBeingAppendedTo) {
  const Scratch scratch;
  const std::string path = scratch.Path("file");
  ReplacementFile begun_before = ReplacementFile::Open(path).value();
  AppendFile growing = AppendFile::Open(path).value();
  EXPECT_THAT(begun_before.Commit().ToString(), HasSubstr("another program is writing it"));
  EXPECT_THAT(CheckWritable(path).ToString(), HasSubstr("another program is writing it"));
  ASSERT_EQ(growing.Append("kept"), absl::OkStatus());
  EXPECT_EQ(Contents(path), "kept");
}

TEST(Files, HaveTheStandardChecksums) {
  const Scratch scratch;
  EXPECT_EQ(FileDigest(scratch.Write("file", "123456789")).value(), "995dc9bbdf1939fa");
  EXPECT_EQ(FileCrc32(scratch.Path("file")).value(), "cbf43926");
}

TEST(Files, OnlyOneWriterMayAppend) {
  const Scratch scratch;
  const std::string path = scratch.Write("file", "one ");
  AppendFile first = AppendFile::Open(path).value();
  EXPECT_THAT(Why(AppendFile::Open(path)), HasSubstr("another program is writing it"));
  ASSERT_EQ(first.Append("two"), absl::OkStatus());
  EXPECT_EQ(Contents(path), "one two");
}

}  // namespace
}  // namespace starhop::match
