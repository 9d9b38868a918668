#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <boost/beast/http/rfc7230.hpp>

#include "gui/server/net/sessions.h"

namespace starhop::gui {

bool PrefersGzip(const std::string& accept_encoding) {
  // Without the comma, Beast gives a bare last item the parameters of the one before it.
  const std::string list = accept_encoding + ",";
  std::map<std::string, double> weights;
  for (const auto& [coding, parameters] : http::ext_list(list)) {
    double& weight = weights[absl::AsciiStrToLower(std::string(coding))] = 1;
    for (const auto& [name, value] : parameters) {
      if ((name == "q" || name == "Q") && !absl::SimpleAtod(std::string(value), &weight))
        weight = 0;
    }
  }
  const auto weight_of = [&](const char* coding) {
    return weights[weights.contains(coding) ? coding : "*"];
  };
  return weight_of("gzip") > 0 && weight_of("gzip") >= weight_of("identity");
}

}  // namespace starhop::gui
