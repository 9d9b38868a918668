#pragma once

#include <memory>
#include <utility>

#include "api/search_control.h"
#include "protocol/server/commands/request_queue.h"
#include "protocol/server/io/line_reader.h"
#include "protocol/server/parse/go_request.h"

namespace starhop {

// Turns standard input into requests. Which job a signal reaches, and whether that job has a limit,
// are settled here from the order of the lines alone, so they never depend on how far the engine
// has got. A search with no limit gets a stop ahead of any command that would wait for it for ever.
class RequestReader {
 public:
  // Jobs and explanations are given `loop`.
  explicit RequestReader(RequestQueue& requests, api::EventLoop loop = {})
      : requests_(requests), loop_(std::move(loop)) {}

  // Waits for a line. At `quit` or the end of input it closes the queue, and returns false.
  bool ReadLine();

  bool has_buffered_input() const { return lines_.has_buffered_input(); }

 private:
  bool Accept(InputLine line);
  void StopEndlessJob();
  void NoteJob(const GoRequest& go);
  std::shared_ptr<Signals> NewSignals() const;
  std::shared_ptr<Signals> SignalsToExplain(Words words) const;

  RequestQueue& requests_;
  api::EventLoop loop_;
  LineReader lines_;
  std::shared_ptr<api::SearchControl> job_;  // The latest
  std::shared_ptr<Signals> usual_explanations_ = NewSignals();
  std::shared_ptr<Signals> long_explanations_ = NewSignals();
  bool endless_ = false;
  bool pondering_ = false;
};

}  // namespace starhop
