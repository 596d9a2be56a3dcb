pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.WordMonger

// Lies over the board and draws what the run's events look like. Each effect removes itself.
Item {
    id: effects

    required property Board board
    // Where played tiles fly to, in this item's coordinates.
    required property point scorePoint
    readonly property int pitch: board.pitch

    function burstAt(cell: point, look: var): void {
        if (!Tokens.reducedMotion)
            burst.createObject(effects, Object.assign({ x: (cell.x + 0.5) * pitch, y: (cell.y + 0.5) * pitch }, look))
    }

    function show(effect: int, cell: point): void {
        switch (effect) {
        case RunEvents.Refusal:
            flash.createObject(effects, { x: cell.x * pitch, y: cell.y * pitch })
            break
        case RunEvents.Ignition:
            burstAt(cell, { bit: "spark", reachCells: 1.3 })
            break
        case RunEvents.Smoke:
            burstAt(cell, { core: "smoke", reachCells: 2 })
            break
        case RunEvents.Thaw:
            burstAt(cell, { bit: "shard", bits: 5 })
            break
        case RunEvents.Blast:
            burstAt(cell, { core: "blast", coreCells: 5, bit: "shard", bits: 24, reachCells: 5 })
            board.shake()
            break
        }
    }

    Connections {
        target: effects.board.run.events

        function onShown(effect: int, cell: point): void {
            effects.show(effect, cell)
        }

        function onTileFlew(letter: string, value: int, cell: point, order: int): void {
            if (!Tokens.reducedMotion)
                flyer.createObject(effects, { letter, value, order, x: cell.x * effects.pitch, y: cell.y * effects.pitch })
        }

        function onWordScored(word: string, points: int, middle: point): void {
            effects.burstAt(middle, { bit: "spark", bits: Math.min(18, 3 + points / 12), reachCells: Math.min(2.6, 1 + points / 100) })
        }
    }
    Component {
        id: burst

        Burst {
            pitch: effects.pitch
        }
    }
    Component {
        id: flyer

        FlyingTile {
            width: effects.pitch - effects.board.seam
            destination: effects.scorePoint
        }
    }
    Component {
        id: flash

        Rectangle {
            id: refusal

            width: effects.pitch
            height: width
            color: Tokens.ground
            transform: Shake {
                strength: Tokens.tight
                Component.onCompleted: start()
            }

            NumberAnimation on opacity {
                from: 0.55
                to: 0
                duration: Tokens.glance / 4
                onFinished: refusal.destroy()
            }
        }
    }
}
