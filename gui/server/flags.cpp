#include "gui/server/flags.h"

#include <filesystem>
#include <sstream>
#include <thread>

#include <absl/strings/str_split.h>
#include <boost/program_options.hpp>

#include "base/text.h"
#include "cli/flag_error.h"
#include "engine/text_reader.h"
#include "gui/server/routes/access_control.h"
#include "gui/session/model/names.h"
#include "platform/desktop.h"
#include "platform/process.h"

namespace starhop::gui {
namespace {

namespace po = boost::program_options;

constexpr char kUsage[] =
    "Play, learn and watch Chinese Checkers in a browser, alone or in online rooms.\n\n"
    "Usage: starhop-gui [FLAGS]\n\n";

po::typed_value<int>* Count(const char* flag, int least, int most, std::function<void(int)> store) {
  return po::value<int>()->value_name("N")->notifier([=, store = std::move(store)](int count) {
    if (count < least || count > most) {
      throw po::error(absl::StrCat("--", flag, " is ", count, "; expected ", least, " to ", most));
    }
    store(count);
  });
}

po::options_description Flags(ServerSettings& settings) {
  ServerLimits& limits = settings.limits;
  po::options_description flags("Flags", 100);
  const auto count = [&](const char* flag, int least, int most, auto store, const auto&... help) {
    flags.add_options()(flag, Count(flag, least, most, store), absl::StrCat(help...).c_str());
  };
  const auto text = [&](const char* flag, const char* name, std::string& place, const char* help) {
    flags.add_options()(flag, po::value(&place)->value_name(name), help);
  };
  count(
      "port", 0, 65535, [&](int port) { settings.port = port; },
      "0 picks a free one. The default is ", kUsualPort, ", if that is free");
  text("host", "ADDRESS", settings.host,
       "Where to listen. The default is loopback; 0.0.0.0 opens the server to the home network");
  text("public-url", "URL", settings.public_origin,
       "The address of a proxy in front of the server, as in https://example.org");
  text("data", "DIR", settings.data_folder,
       "Where games are kept. The default is starhop in the XDG data folder");
  flags.add_options()("engine", po::value<std::vector<std::string>>()->value_name("NAME=PROGRAM"),
                      "Plug in a UGI engine, with any arguments after spaces. Repeatable");
  flags.add_options()("no-browser", "Do not open a browser");
  count(
      "bot-delay", 0, 60'000, [&](int delay) { limits.bot_delay = Milliseconds(delay); },
      "The least milliseconds for a bot's move. The default is ", limits.bot_delay.count());
  count(
      "absence", 1, 86'400, [&](int wait) { limits.absence = std::chrono::seconds(wait); },
      "Seconds until a room goes on without somebody who is away. The default is ",
      limits.absence / std::chrono::seconds(1));
  count(
      "engine-processes", 1, 256, [&](int most) { limits.engine_processes = most; },
      "Engines that think at once. The default is one a core, from 2 to 8");
  count(
      "max-rooms", 0, 1'000'000, [&](int most) { limits.rooms = most; },
      "Rooms that are stored; new ones are then refused. The default is ", limits.rooms);
  count(
      "max-games", 0, 1'000'000, [&](int most) { limits.visitor_games = most; },
      "The same for visitors' local games. The default is ", limits.visitor_games);
  count(
      "keep-days", 1, 36'500, [&](int days) { limits.lifetimes.game = std::chrono::days(days); },
      "Delete rooms and visitors' games N days after their last change. The default is never");
  count(
      "max-connections", 1, 1'000'000, [&](int most) { limits.connections = most; },
      "Open connections at once. The default is ", limits.connections);
  flags.add_options()("help,h", "Print this text")("version", "Print the version");
  return flags;
}

absl::StatusOr<EngineEntry> ParseEngineFlag(const std::string& text) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits('=', 1));
  if (!CheckUtf8(parts.first).ok()) {
    return Invalid("the name in --engine ", Quoted(text), " is not UTF-8");
  }
  const std::string name = CleanName(parts.first);
  const std::vector<absl::string_view> words = SplitWords(parts.second);
  if (name.empty() || words.empty()) {
    return Invalid("--engine is ", Quoted(text), "; expected NAME=PROGRAM");
  }
  std::error_code ignored;
  if (std::filesystem::is_regular_file(parts.second, ignored)) {
    return EngineEntry{name, {parts.second}};
  }
  return EngineEntry{
      name, {std::string(words[0]), std::vector<std::string>(words.begin() + 1, words.end())}};
}

absl::Status Complete(const po::variables_map& given, ServerSettings& settings) {
  if (settings.host.empty()) return Invalid("--host is empty; expected an address");
  if (settings.data_folder.empty()) return Invalid("there is no folder for the games; give --data");
  if (given.count("public-url") != 0) {
    const absl::StatusOr<std::string> origin = OriginOf(settings.public_origin);
    if (!origin.ok()) return Invalid("--public-url ", origin.status().message());
    settings.public_origin = *origin;
  }
  settings.engines = {{kBuiltInEngine, {SiblingProgram("starhop")}}};
  if (given.count("engine") == 0) return absl::OkStatus();
  for (const std::string& text : given["engine"].as<std::vector<std::string>>()) {
    const absl::StatusOr<EngineEntry> entry = ParseEngineFlag(text);
    STARHOP_RETURN_IF_ERROR(entry.status());
    settings.engines.push_back(*entry);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Invocation> ParseFlags(int argc, const char* const* argv) {
  const std::string user_data = UserDataFolder();
  ServerSettings settings{.data_folder = user_data.empty() ? "" : user_data + "/starhop"};
  settings.limits.engine_processes = std::clamp<int>(std::thread::hardware_concurrency(), 2, 8);
  const po::options_description flags = Flags(settings);
  const po::positional_options_description no_words;
  po::variables_map given;
  try {
    po::store(po::command_line_parser(argc, argv).options(flags).positional(no_words).run(), given);
    po::notify(given);
  } catch (po::error& error) {
    return Invalid(FlagErrorText(error));
  }
  if (given.count("help") != 0) return Invocation{(std::ostringstream() << kUsage << flags).str()};
  if (given.count("version") != 0) return Invocation{"starhop-gui " STARHOP_VERSION "\n"};
  STARHOP_RETURN_IF_ERROR(Complete(given, settings));
  return Invocation{"", std::move(settings), given.count("no-browser") == 0};
}

}  // namespace starhop::gui
