#pragma once

#include <QString>

namespace parlor::qt {

/// Whether a Linux device folder, such as /dev, has a graphics processor that this user may draw with.
bool has_graphics_processor(const QString& device_folder);

/// Without a graphics processor OpenGL is emulated, which is slower and far larger than Qt's software
/// renderer. This picks that renderer then, unless the environment names one. Call it before there is a
/// window.
void choose_renderer();

}  // namespace parlor::qt
