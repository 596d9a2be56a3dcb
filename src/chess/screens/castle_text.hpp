#pragma once

// What the screens say of the castle's nine, and what those say themselves.

#include <string>

#include "chess/play/castle.hpp"
#include "chess/play/occasion.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// "the fox"
std::string resident_name(const text::Translator& text, Resident resident);
/// A line on how it plays.
std::string resident_detail(const text::Translator& text, Resident resident);
std::string resident_remark(const text::Translator& text, Resident resident, Occasion occasion);

/// Such as "opponents/fox".
std::string portrait_of(Resident resident);

}  // namespace parlor::chess
