#pragma once

#include <memory>

#include <QGuiApplication>

namespace parlor::qt {

/// Connects to the display. If there is none, or it cannot be reached, it says so and ends the program.
/// `argc` must outlive the result.
std::unique_ptr<QGuiApplication> open_display(int& argc, char** argv);

}  // namespace parlor::qt
