// One connection to SQLite, for one thread at a time.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

struct sqlite3;
struct sqlite3_stmt;

namespace starhop::gui {

class Database {
 public:
  using Value = std::variant<std::int64_t, absl::string_view>;
  using Rows = std::vector<std::vector<std::string>>;

  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  absl::Status Open(const std::string& path);

  // Any number of statements, with no values.
  absl::Status Script(const std::string& sql);

  // One statement, which is compiled once, with a value for each `?`. Errors are Unavailable.
  absl::StatusOr<Rows> Query(const std::string& sql, std::initializer_list<Value> values = {});
  absl::Status Run(const std::string& sql, std::initializer_list<Value> values = {}) {
    return Query(sql, values).status();
  }

  // The first column of the only row.
  absl::StatusOr<std::int64_t> Number(const std::string& sql,
                                      std::initializer_list<Value> values = {});

 private:
  absl::Status Check(int code) const;

  sqlite3* handle_ = nullptr;
  std::map<std::string, sqlite3_stmt*> statements_;
};

}  // namespace starhop::gui
