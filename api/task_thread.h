#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "api/search_control.h"
#include "protocol/server/commands/request_queue.h"
#include "protocol/server/io/output.h"

namespace starhop {

// Runs the jobs, one at a time, on a thread that is started once.
class JobThread {
 public:
  // Returns the job's last lines, which tell the user that it is over.
  using Work = std::function<std::string(JobControl&)>;

  JobThread(Inbox& inbox, Output& output);

  // Waits for the job that is running.
  ~JobThread();

  // No job may be running, which holds for every command of Order::kJob.
  void Start(std::shared_ptr<JobControl> control, Work work);

 private:
  void Loop();

  Inbox& inbox_;
  Output& output_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::shared_ptr<JobControl> control_;  // Null unless a job is waiting to be picked up
  Work work_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace starhop
