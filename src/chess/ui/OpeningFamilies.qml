import QtQuick

// The opening book's families, listed here so that they are translated.
QtObject {
    readonly property list<string> names: [
        QT_TR_NOOP("Alekhine Defence"),
        QT_TR_NOOP("Benko Gambit"),
        QT_TR_NOOP("Benoni Defence"),
        QT_TR_NOOP("Bird Opening"),
        QT_TR_NOOP("Bishop's Opening"),
        QT_TR_NOOP("Bogo-Indian Defence"),
        QT_TR_NOOP("Budapest Gambit"),
        QT_TR_NOOP("Caro-Kann Defence"),
        QT_TR_NOOP("Catalan Opening"),
        QT_TR_NOOP("Centre Game"),
        QT_TR_NOOP("Colle System"),
        QT_TR_NOOP("Dutch Defence"),
        QT_TR_NOOP("English Opening"),
        QT_TR_NOOP("Four Knights Game"),
        QT_TR_NOOP("French Defence"),
        QT_TR_NOOP("Grünfeld Defence"),
        QT_TR_NOOP("Indian Defence"),
        QT_TR_NOOP("Italian Game"),
        QT_TR_NOOP("King's Fianchetto Opening"),
        QT_TR_NOOP("King's Gambit"),
        QT_TR_NOOP("King's Indian Attack"),
        QT_TR_NOOP("King's Indian Defence"),
        QT_TR_NOOP("King's Pawn Opening"),
        QT_TR_NOOP("London System"),
        QT_TR_NOOP("Modern Defence"),
        QT_TR_NOOP("Nimzo-Indian Defence"),
        QT_TR_NOOP("Nimzo-Larsen Attack"),
        QT_TR_NOOP("Nimzowitsch Defence"),
        QT_TR_NOOP("Old Indian Defence"),
        QT_TR_NOOP("Open Game"),
        QT_TR_NOOP("Petrov Defence"),
        QT_TR_NOOP("Philidor Defence"),
        QT_TR_NOOP("Pirc Defence"),
        QT_TR_NOOP("Polish Opening"),
        QT_TR_NOOP("Ponziani Opening"),
        QT_TR_NOOP("Queen's Gambit"),
        QT_TR_NOOP("Queen's Gambit Accepted"),
        QT_TR_NOOP("Queen's Gambit Declined"),
        QT_TR_NOOP("Queen's Indian Defence"),
        QT_TR_NOOP("Queen's Pawn Opening"),
        QT_TR_NOOP("Ruy Lopez"),
        QT_TR_NOOP("Réti Opening"),
        QT_TR_NOOP("Scandinavian Defence"),
        QT_TR_NOOP("Scotch Game"),
        QT_TR_NOOP("Semi-Slav Defence"),
        QT_TR_NOOP("Sicilian Defence"),
        QT_TR_NOOP("Slav Defence"),
        QT_TR_NOOP("Three Knights Game"),
        QT_TR_NOOP("Torre Attack"),
        QT_TR_NOOP("Trompowsky Attack"),
        QT_TR_NOOP("Veresov Attack"),
        QT_TR_NOOP("Vienna Game")
    ]

    function translated(family: string): string {
        return qsTr(family)
    }
}
