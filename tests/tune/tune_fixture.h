// Runs starhop-tune as its users do.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "tests/client/mock_support.h"
#include "tests/protocol/piped_process.h"
#include "tuning/learn/shard.h"

namespace starhop {

// The flags of a loop whose one generation is too small to be promoted.
inline constexpr char kTinyLoop[] =
    " --games 20 --nodes 4 --width 64 --epochs 1 --limit nodes=20 --test-rounds 1 --generations 1";

class Tune : public testing::Test {
 protected:
  // An @ stands for the scratch folder. Errors come with the output.
  std::vector<std::string> CommandLine(absl::string_view words) const {
    std::vector<std::string> command = {"/bin/sh", "-c", R"(exec "$0" "$@" 2>&1)", STARHOP_TUNE};
    for (const absl::string_view word : absl::StrSplit(words, ' ')) {
      command.push_back(absl::StrReplaceAll(word, {{"@", scratch.Path("")}}));
    }
    return command;
  }

  std::string Run(absl::string_view words, int status = 0) const {
    PipedProcess child(CommandLine(words), std::chrono::minutes(3));
    std::string output;
    while (const std::optional<std::string> line = child.ReadLine()) output += *line + "\n";
    EXPECT_EQ(child.Wait(), status) << output;
    return output;
  }

  // With SIGKILL, once the file has grown past `size`.
  void RunAndKill(absl::string_view words, const std::string& file, std::size_t size = 0) const {
    const PipedProcess child(CommandLine(words), std::chrono::minutes(3));
    ASSERT_TRUE(Eventually([&] { return Contents(scratch.Path(file)).size() > size; }));
  }

  std::vector<std::string> SortedGames(const std::vector<std::string>& shards) const {
    std::vector<std::string> games;
    for (const std::string& shard : shards) {
      ShardReader reader = ShardReader::Open(scratch.Path(shard)).value();
      while (const std::optional<TrainingGame> game = reader.Next())
        games.push_back(GameBytes(*game));
    }
    std::ranges::sort(games);
    return games;
  }

  Scratch scratch;
};

}  // namespace starhop
