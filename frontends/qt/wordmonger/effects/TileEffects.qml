pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Host
import Parlor.Kit
import Parlor.Views

// Lies over the board and draws what the run's events look like. Each effect removes itself.
Item {
    id: effects

    required property LetterBoard board
    // Where played tiles fly to, in this item's coordinates.
    required property point scorePoint
    readonly property int pitch: board.pitch
    readonly property var waitingBursts: []
    // A hurried replay asks for more than can be shown.
    readonly property int mostWaitingBursts: 12

    function play(effect: View): void {
        const atCells = effect as CellEffectView
        const word = effect as WordEffectView
        const rocket = effect as RocketEffectView
        if (atCells) {
            for (const cell of atCells.cells)
                show(atCells.look, board.pointOf(cell))
        } else if (word) {
            celebrate(word)
        } else if (rocket) {
            fireRocket(board.pointOf(rocket.first), board.pointOf(rocket.second))
        }
    }

    function celebrate(word: WordEffectView): void {
        if (Tokens.reducedMotion)
            return
        const cells = Array.from(word.cells, cell => board.pointOf(cell))
        cells.forEach((cell, order) => flyer.createObject(effects, {
            letter: word.letters[order], value: word.values[order], order, x: cell.x * pitch, y: cell.y * pitch
        }))
        const first = cells[0]
        const last = cells[cells.length - 1]
        burstAt(Qt.point((first.x + last.x) / 2, (first.y + last.y) / 2),
                { bit: "spark", bits: Math.min(18, 3 + word.points / 12), reachCells: Math.min(2.6, 1 + word.points / 100) })
    }

    function burstAt(cell: point, look: var): void {
        if (!Tokens.reducedMotion && waitingBursts.length < mostWaitingBursts) {
            waitingBursts.push(Object.assign({ cell }, look))
            burstMaker.start()
        }
    }

    // Sends a picture from cell to cell, and then calls `arrive`.
    function send(picture: string, from: point, to: point, look: var, arrive: var): void {
        if (Tokens.reducedMotion)
            return
        const way = { name: "wordmonger/" + picture, from, to }
        const sent = missile.createObject(effects, Object.assign(way, look)) as Missile
        if (arrive)
            sent.arrived.connect(arrive)
    }

    function markCell(cell: point, tint: color): void {
        mark.createObject(effects, { cell, tint })
    }

    function fireRocket(first: point, second: point): void {
        const post = Qt.point(0.2, board.cells - 0.9)
        markCell(first, Tokens.violet)
        markCell(second, Tokens.violet)
        send("archer-fired", post, Qt.point(post.x - 0.2, post.y), { cells: 1.5, duration: Tokens.glance, fades: true }, null)
        send("rocket", Qt.point(post.x + 0.7, post.y), first, { aims: true, duration: Tokens.move }, () => {
            burstAt(first, { bit: "spark" })
            send("rocket", first, second, { aims: true }, () => burstAt(second, { core: "smoke", bit: "spark" }))
        })
    }

    function show(look: int, cell: point): void {
        switch (look) {
        case CellLook.Refusal:
            flash.createObject(effects, { x: cell.x * pitch, y: cell.y * pitch })
            break
        case CellLook.Ignition:
            burstAt(cell, { bit: "spark", reachCells: 1.3 })
            break
        case CellLook.Smoke:
            burstAt(cell, { core: "smoke", reachCells: 2 })
            break
        case CellLook.Thaw:
            burstAt(cell, { bit: "shard", bits: 5 })
            break
        case CellLook.Freeze:
            markCell(cell, Tokens.blue)
            burstAt(cell, { core: "padlock", bit: "shard", bits: 6, reachCells: 1.4 })
            break
        case CellLook.Egg:
            markCell(cell, Tokens.amber)
            send("egg", Qt.point(cell.x, -0.3), cell, { cells: 0.6, duration: Tokens.quick + cell.y * Tokens.stagger * 2 },
                 () => burstAt(cell, { core: "egg-splat", reachCells: 2 }))
            break
        case CellLook.Shatter:
            burstAt(cell, { bit: "shard", bits: 12, reachCells: 1.6 })
            break
        case CellLook.Fright:
            burstAt(cell, { bit: "feather", reachCells: 1.8 })
            send("chicken-scared", cell, Qt.point(cell.x + 2, -3), { duration: Tokens.flight * 1.5, fades: true }, null)
            break
        case CellLook.Blast:
            burstAt(cell, { core: "blast", coreCells: 5, bit: "shard", bits: 24, reachCells: 5 })
            board.shake()
            break
        }
    }

    // Bursts take milliseconds to make, so they are spread over the frames after the event's own.
    Timer {
        id: burstMaker

        interval: 30
        repeat: true
        onTriggered: effects.waitingBursts.length > 0 ? burst.createObject(effects, effects.waitingBursts.shift()) : stop()
    }
    Component {
        id: burst

        Burst {
            pitch: effects.pitch
        }
    }
    Component {
        id: missile

        Missile {
            pitch: effects.pitch
        }
    }
    Component {
        id: mark

        Mark {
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
