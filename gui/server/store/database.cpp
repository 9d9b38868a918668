#include "gui/server/store/database.h"

#include <filesystem>

#include <absl/strings/numbers.h>
#include <sqlite3.h>

#include "base/text.h"

namespace starhop::gui {
namespace {

int Bind(sqlite3_stmt* statement, int place, const Database::Value& value) {
  const auto* text = std::get_if<absl::string_view>(&value);
  if (text == nullptr) return sqlite3_bind_int64(statement, place, std::get<std::int64_t>(value));
  // A null pointer would bind NULL.
  return sqlite3_bind_text64(statement, place, text->empty() ? "" : text->data(), text->size(),
                             SQLITE_STATIC, SQLITE_UTF8);
}

std::vector<std::string> RowOf(sqlite3_stmt* statement) {
  std::vector<std::string> row(sqlite3_column_count(statement));
  for (int column = 0; column < std::ssize(row); ++column) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
    if (text != nullptr) row[column].assign(text, sqlite3_column_bytes(statement, column));
  }
  return row;
}

}  // namespace

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
  sqlite3_close(handle_);
}

absl::Status Database::Open(const std::string& path) {
  // SQLite may take a name that starts with "file:" for a URI.
  const std::filesystem::path plain = std::filesystem::path(".") / path;
  STARHOP_RETURN_IF_ERROR(Check(sqlite3_open(plain.c_str(), &handle_)));
  return Check(sqlite3_busy_timeout(handle_, 1000));
}

absl::Status Database::Script(const std::string& sql) {
  return Check(sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

absl::StatusOr<Database::Rows> Database::Query(const std::string& sql,
                                               std::initializer_list<Value> values) {
  sqlite3_stmt*& statement = statements_[sql];
  if (statement == nullptr) {
    STARHOP_RETURN_IF_ERROR(
        Check(sqlite3_prepare_v2(handle_, sql.c_str(), -1, &statement, nullptr)));
  }
  int code = SQLITE_OK;
  for (int place = 0; const Value& value : values) {
    if (code == SQLITE_OK) code = Bind(statement, ++place, value);
  }
  Rows rows;
  if (code == SQLITE_OK) code = sqlite3_step(statement);
  for (; code == SQLITE_ROW; code = sqlite3_step(statement)) rows.push_back(RowOf(statement));
  const absl::Status status = Check(code);
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
  STARHOP_RETURN_IF_ERROR(status);
  return rows;
}

absl::StatusOr<std::int64_t> Database::Number(const std::string& sql,
                                              std::initializer_list<Value> values) {
  const absl::StatusOr<Rows> rows = Query(sql, values);
  STARHOP_RETURN_IF_ERROR(rows.status());
  std::int64_t number = 0;
  if (rows->size() == 1 && absl::SimpleAtoi(rows->front()[0], &number)) return number;
  return absl::UnavailableError("the database gives no number");
}

absl::Status Database::Check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_DONE) return absl::OkStatus();
  return absl::UnavailableError(sqlite3_errmsg(handle_));
}

}  // namespace starhop::gui
