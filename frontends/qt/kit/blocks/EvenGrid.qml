import QtQuick

// A grid whose children each take `cellWidth`, so that its columns fill its width equally.
Grid {
    readonly property int cellWidth: Math.max(1, (width + columnSpacing) / Math.max(1, columns) - columnSpacing)

    columnSpacing: Tokens.gap
    rowSpacing: Tokens.gap
}
