#include "tuning/common/files.h"

#include <filesystem>

#include "tests/match/matches.h"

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
