#include "gui/server/net/url.h"

#include <absl/strings/ascii.h>
#include <uriparser/Uri.h>

namespace starhop::gui {

std::optional<Url> ParseUrl(const std::string& text) {
  UriUriA uri;
  if (uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr) != URI_SUCCESS) {
    return std::nullopt;
  }
  const auto lower = [](const UriTextRangeA& part) {
    return absl::AsciiStrToLower(absl::string_view(part.first, part.afterLast - part.first));
  };
  Url url{lower(uri.scheme), lower(uri.hostText), lower(uri.portText),
          uri.userInfo.first != nullptr || uri.pathHead != nullptr || uri.query.first != nullptr ||
              uri.fragment.first != nullptr};
  uriFreeUriMembersA(&uri);
  return url;
}

std::map<std::string, std::string> QueryOf(const std::string& target) {
  const std::size_t mark = target.find('?');
  UriQueryListA* list = nullptr;
  if (mark == target.npos || uriDissectQueryMallocA(&list, nullptr, &target[mark + 1],
                                                    target.data() + target.size()) != URI_SUCCESS) {
    return {};
  }
  std::map<std::string, std::string> parameters;
  for (const UriQueryListA* item = list; item != nullptr; item = item->next) {
    if (item->value != nullptr) parameters.emplace(item->key, item->value);
  }
  uriFreeQueryListA(list);
  return parameters;
}

}  // namespace starhop::gui
