#include "gui/session/study.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/fen.h"
#include "gui/server/engines/watched_search.h"
#include "gui/session/model/referee.h"
#include "gui/session/study_json.h"

namespace starhop::gui {
namespace {

// An analysis keeps its process at least this long, and then gives way to whoever waits.
constexpr Milliseconds kSlice{300};

}  // namespace

// A thread of the pool has it during a slice, and the loop between slices.
struct Study::Analysis {
  client::GameLine game;
  std::string fen;
  int ply = 0;
  int wanted = 0;
  std::vector<client::Info> lines;
  client::Clock::duration time_left{};

  SharedText Message(bool done, const absl::Status& status = absl::OkStatus()) const {
    Json json = {{"type", "analysis"}, {"ply", ply}, {"fen", fen}, {"done", done}};
    Json& list = json["lines"] = Json::array();
    for (const client::Info& line : lines) list.push_back(LineJson(game.position(), line));
    if (!status.ok()) json["error"] = std::string(status.message());
    return TextOf(json);
  }
};

void Study::Teach(const Game& game, RequestId id, const Request& request) {
  const int ply = request.ply.value_or(game.ply);
  const Position position = game.PositionAt(ply);
  if (position.IsOver()) return send_(ReplyOf(id, Invalid("the game is over in this position")));
  std::optional<Move> move;
  if (request.move) {
    const absl::StatusOr<Move> judged = JudgeMove(position, *request.move);
    if (!judged.ok()) return send_(ReplyOf(id, judged.status()));
    move = *judged;
  }
  DropQuestion("a later question has taken its place");
  open_question_ = id;
  const auto explanation = std::make_shared<client::Explanation>();
  EngineJob job = ExplainJob(game, ply, move, question_.Renew(), explanation);
  job.done = [this, id, ply, position, explanation](const absl::Status& status) {
    open_question_.reset();
    if (!status.ok()) return send_(ReplyOf(id, status));
    send_(
        ReplyOf(id, Json{{"ply", ply}, {"explanation", ExplanationJson(position, *explanation)}}));
  };
  Submit(std::move(job));
}

void Study::Analyse(const Game& game, RequestId id, const Request& request) {
  const int ply = request.ply.value_or(game.ply);
  const auto analysis = std::make_shared<Analysis>(Analysis{LineUpTo(game.line, ply),
                                                            FenOf(game.PositionAt(ply)),
                                                            ply,
                                                            request.lines,
                                                            {},
                                                            services_.limits.analysis_time});
  analysis_.Renew();
  send_(ReplyOf(id, absl::OkStatus()));
  if (analysis->game.position().IsOver()) return send_(analysis->Message(true));
  Continue(analysis);
}

void Study::StopAll() {
  StopAnalysis();
  DropQuestion("Teach me has been turned off");
}

void Study::Continue(const std::shared_ptr<Analysis>& analysis) {
  const std::stop_token cancel = analysis_.token();
  Thinking thinking{analysis->game, {}, services_.limits.engine_grace, cancel};
  thinking.has_had_enough = [analysis, &pool = services_.pool](auto elapsed) {
    return elapsed >= analysis->time_left || (elapsed >= kSlice && pool.OthersWait());
  };
  thinking.show = [this, &loop = services_.loop, analysis, cancel](auto lines) {
    // A new slice starts from the shallows again.
    if (!analysis->lines.empty() && lines[0].depth < analysis->lines[0].depth) return;
    analysis->lines.assign(lines.begin(), lines.end());
    loop.Post(cancel, [this, text = analysis->Message(false)] { send_(text); });
  };

  EngineJob job{.rules = analysis->game.position().rules(),
                .options = ReportingOptions(analysis->wanted),
                .cancel = cancel,
                .kind = EngineJob::Kind::kAnalysis};
  job.work = [thinking, analysis](client::Engine& engine, const std::stop_token& closing) {
    const absl::StatusOr<client::Answer> answer = thinking.Run(engine, closing);
    // An engine that stops by itself has nothing to add.
    if (answer.ok()) {
      analysis->time_left -= answer->elapsed < kSlice ? analysis->time_left : answer->elapsed;
    }
    return answer.status();
  };
  job.done = [this, analysis](const absl::Status& status) {
    if (status.ok() && analysis->time_left.count() > 0) return Continue(analysis);
    send_(analysis->Message(true, status));
  };
  Submit(std::move(job));
}

void Study::Submit(EngineJob job) {
  job.share = share_;
  job.restarted = [this](const std::string& notice) { send_(NoticeOf(notice)); };
  services_.pool.Submit(std::move(job));
}

void Study::DropQuestion(absl::string_view why) {
  question_.Cancel();
  if (open_question_) send_(ReplyOf(*open_question_, absl::AbortedError(why)));
  open_question_.reset();
}

}  // namespace starhop::gui
