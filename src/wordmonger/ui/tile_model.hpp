#pragma once

#include <vector>

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/play/gesture.hpp"
#include "wordmonger/rules/board.hpp"

namespace parlor::wordmonger {

/// The tiles as they should be drawn. A tile keeps its entry for as long as it is on the board, so that
/// its item can be animated from place to place.
class TileModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a run")
    Q_PROPERTY(QVariantList cells READ cells NOTIFY cellsChanged)

public:
    enum Hazard { Plain, Bomb, Locked, Cracked };
    Q_ENUM(Hazard)

    /// How a tile gets to its new place.
    enum Motion { Slide, Fall, Fly };
    Q_ENUM(Motion)

    static Hazard hazard_of(Condition condition);

    /// Reports the differences from what is shown. A lifted tile's slide is shown as if it were made.
    void show(const Board& board, const GestureView& gesture, Motion motion);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// Row by row, each cell's `letter`, `multiplier`, `hazard`, `fuseSeconds` and `selected`; nothing of
    /// them for an empty cell.
    QVariantList cells() const;

signals:
    void cellsChanged();

private:
    struct Entry {
        TileId id = 0;
        char letter = 'a';
        Motion motion = Slide;
        Cell cell;
        /// Where above the board the tile first appeared.
        int entry_row = 0;
        int multiplier = 1;
        Hazard hazard = Plain;
        int fuse_seconds = 0;
        bool warned = false;
        bool selected = false;
        bool lifted = false;

        bool operator==(const Entry&) const = default;
    };

    static std::vector<Entry> entries_for(const Board& board, const GestureView& gesture);
    void append(std::vector<Entry> arrivals);

    std::vector<Entry> entries_;
};

}  // namespace parlor::wordmonger
