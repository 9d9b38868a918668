#include "gui/server/program.h"

namespace starhop {
std::vector<std::string_view> EmbeddedPage();
}

int main(int argc, char** argv) {
  return starhop::gui::RunProgram(argc, argv, starhop::EmbeddedPage());
}
