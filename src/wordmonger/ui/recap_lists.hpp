#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/ui/errand.hpp"
#include "wordmonger/ui/replay.hpp"

namespace parlor::wordmonger {

/// A recap for the screen, worked out on another thread.
///
/// An entry has `word`, `points`, `level`, the word's `first` and `last` cells, whether it `slides`, `from`
/// and `to` where, and `cells` in reading order, each with `letter`, `value`, `hazard`, `fuseSeconds`, `gem`
/// and `inWord`.
class RecapLists : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)
    Q_PROPERTY(QVariantList played MEMBER played_ NOTIFY changed)
    Q_PROPERTY(QVariantList missed MEMBER missed_ NOTIFY changed)

public:
    using QObject::QObject;

    /// Level 0 stands for the whole run. Does nothing unless the replay is ready.
    Q_INVOKABLE void compute(parlor::wordmonger::Replay* replay, int level);

signals:
    void changed();

private:
    bool ready_ = false;
    QVariantList played_;
    QVariantList missed_;
    Errand errand_;
};

}  // namespace parlor::wordmonger
