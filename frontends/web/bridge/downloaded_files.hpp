#pragma once

#include <string>

#include <emscripten/val.h>

// The lexicons, dictionaries and networks that are not inside the module.
namespace parlor::web {

/// `ask` is called once with the name of each file that is needed and has not been added.
void on_data_file_needed(emscripten::val ask);

void add_data_file(const std::string& name, std::string bytes);

}  // namespace parlor::web
