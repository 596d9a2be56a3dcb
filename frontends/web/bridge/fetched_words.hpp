#pragma once

#include <string>

#include <emscripten/val.h>

// The lexicons and dictionaries that are not inside the module.
namespace parlor::web {

/// `ask` is called once with the name of each file that is needed and has not been added.
void on_word_file_needed(emscripten::val ask);

void add_word_file(const std::string& name, std::string bytes);

}  // namespace parlor::web
