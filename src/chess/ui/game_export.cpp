#include "chess/ui/game_export.hpp"

#include <QDateTime>

#include "chess/notation/fen.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "platform/text_export.hpp"

namespace parlor::chess {

void GameExport::copyPgn() const {
    copy_text(write_pgn(game_()));
}

void GameExport::copyFen() const {
    copy_text(to_fen(position_()));
}

QString GameExport::savePgn(const QString& path) const {
    return save_text(path, write_pgn(game_()));
}

QString GameExport::suggestedName() const {
    return QDateTime::currentDateTime().toString("'chess-'yyyy-MM-dd-HHmm'.pgn'");
}

}  // namespace parlor::chess
