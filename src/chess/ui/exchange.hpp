#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "chess/ui/game_file.hpp"
#include "chess/ui/game_viewer.hpp"
#include "chess/ui/match_setup.hpp"

namespace parlor::chess {

/// Games on their way in and out: from a file to the viewer to the table, and from the table to a file.
class Exchange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")
    Q_PROPERTY(parlor::chess::GameFile* file READ file CONSTANT)
    Q_PROPERTY(parlor::chess::GameViewer* viewer READ viewer CONSTANT)
    Q_PROPERTY(parlor::chess::GameExport* sharing READ sharing CONSTANT)

public:
    Exchange(const LiveMatch& match, MatchSetup& setup);

    GameFile* file() { return &file_; }
    GameViewer* viewer() { return &viewer_; }
    /// Of the match on the table.
    GameExport* sharing() { return &sharing_; }

    /// Puts one of the file's games in the viewer. False if it cannot be read.
    Q_INVOKABLE bool view(int place);
    /// Starts a match from the viewer's position, against the opponent in the set-up.
    Q_INVOKABLE void playOn() { setup_.start_from(viewer_.position()); }

private:
    const LiveMatch& match_;
    MatchSetup& setup_;
    GameFile file_;
    GameViewer viewer_;
    GameExport sharing_;
};

}  // namespace parlor::chess
