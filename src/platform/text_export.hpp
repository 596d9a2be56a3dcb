#pragma once

#include <string_view>

#include <QString>

namespace parlor {

/// Puts UTF-8 text on the clipboard.
void copy_text(std::string_view text);

/// Replaces the file in one step, so that a failure leaves what was there.
/// Returns the system's words for what went wrong, or nothing.
QString save_text(const QString& path, std::string_view text);

}  // namespace parlor
