#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

#include "chess/coach/explanation.hpp"
#include "chess/coach/measures.hpp"

namespace parlor::chess {

/// The vocabulary of review and practice for QML.
class Coaching : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Only names")

public:
    enum Grade {
        Sound = static_cast<int>(coach::MoveVerdict::Ok),
        Inaccuracy = static_cast<int>(coach::MoveVerdict::Inaccuracy),
        Mistake = static_cast<int>(coach::MoveVerdict::Mistake),
        Blunder = static_cast<int>(coach::MoveVerdict::Blunder),
    };
    Q_ENUM(Grade)

    enum Motif {
        NoMotif = static_cast<int>(coach::Motif::None),
        HangingPiece = static_cast<int>(coach::Motif::HangingPiece),
        Fork = static_cast<int>(coach::Motif::Fork),
        Pin = static_cast<int>(coach::Motif::Pin),
        MateAllowed = static_cast<int>(coach::Motif::MateAllowed),
        MateMissed = static_cast<int>(coach::Motif::MateMissed),
        MaterialMissed = static_cast<int>(coach::Motif::MaterialMissed),
    };
    Q_ENUM(Motif)
};

/// A legal move for QML: its `from` and `to` squares, its `san`, and `numbered`, such as "12… Nf6".
QVariantMap move_facts(const Position& before, Move move);

/// An explanation for QML to put into words: its `motif`, the `key` move's facts, whether that move is a
/// `punishment`, the `line` as text, the `targets` (each a `kind` and a `square`), the `prize` and `mateIn`.
QVariantMap reason_facts(const Position& before, const coach::Explanation& why);

}  // namespace parlor::chess
