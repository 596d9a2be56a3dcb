#pragma once

#include <QObject>

namespace parlor {

/// Tells the games when the player has gone elsewhere.
class Lifecycle : public QObject {
    Q_OBJECT

public:
    Lifecycle();

signals:
    /// The window lost focus, or the system is suspending the program: pause and save now.
    void interrupted();
};

}  // namespace parlor
