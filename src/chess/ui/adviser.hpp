#pragma once

#include "chess/ui/background_search.hpp"
#include "chess/ui/chess.hpp"
#include "chess/ui/live_match.hpp"

namespace parlor::chess {

/// Finds a hint when asked, and holds it until the match changes.
class Adviser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Table")
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(int from READ from NOTIFY changed)
    Q_PROPERTY(int to READ to NOTIFY changed)
    Q_PROPERTY(QString notation READ notation NOTIFY changed)

public:
    explicit Adviser(LiveMatch& match);

    Q_INVOKABLE void ask();
    void withdraw();

    bool busy() const { return search_.busy(); }
    int from() const { return hint_ ? index(hint_->from()) : no_square; }
    int to() const { return hint_ ? index(hint_->destination()) : no_square; }
    QString notation() const { return notation_; }

signals:
    void changed();

private:
    void give(const SearchResult& result);

    LiveMatch& match_;
    std::optional<Move> hint_;
    QString notation_;
    BackgroundSearch search_;
};

}  // namespace parlor::chess
