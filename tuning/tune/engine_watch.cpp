#include "tuning/tune/engine_watch.h"

#include "base/text.h"
#include "engine/record.h"
#include "engine/text_reader.h"

namespace starhop {

absl::StatusOr<EngineWatch> EngineWatch::Start(const DuelSetup& setup) {
  EngineWatch watch(setup);
  absl::StatusOr<std::unique_ptr<client::Engine>> started = setup.StartEngine();
  STARHOP_RETURN_IF_ERROR(started.status());
  watch.engine_ = *std::move(started);
  watch.files_.TakeDigests();

  const match::FileDigests digests = watch.files_.digests();
  const auto file_or = [&](int place, const std::string& text) {
    const auto found = digests.find({0, place});
    return found == digests.end() ? text : "a file with the digest " + found->second;
  };
  Json options = Json::object();
  int place = 0;
  for (const auto& [name, value] : setup.options) {
    const client::EngineOption* declared = watch.engine_->FindOption(name);
    options[declared == nullptr ? name : declared->name] = ValidUtf8(file_or(++place, value));
  }
  watch.settings_ = {{"rules", RulesText(setup.rules)},
                     {"limit", setup.allowance.Text()},
                     {"option", options},
                     {"engine", ValidUtf8(file_or(0, setup.engine))}};
  return watch;
}

}  // namespace starhop
