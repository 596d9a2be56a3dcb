#pragma once

#include <string>
#include <string_view>

namespace parlor::wordmonger {

/// A WordNet gloss without its examples and, if it is long, without its later clauses and asides.
std::string shorten_gloss(std::string_view gloss);

/// Whether a gloss describes a slur or a sexual or lavatorial sense. WordNet labels only some of those.
bool reads_as_crude(std::string_view gloss);

}  // namespace parlor::wordmonger
