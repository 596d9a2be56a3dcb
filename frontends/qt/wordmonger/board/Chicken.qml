import QtQuick
import Parlor.Kit
import Parlor.Views

// The hen, flapping along the top edge of the board so that she hides little of the letters.
Item {
    id: chicken

    required property ChickenView view
    required property int cells
    required property int pitch
    // Her middle, in cells from the board's left edge.
    property real place: 0
    readonly property bool wingsUp: Tokens.reducedMotion || Math.floor(place * 7) % 2 === 0

    // Sets off again from where the application last said that she is.
    function follow(): void {
        flight.stop()
        place = view.place
        flight.duration = view.millisecondsLeft
        if (view.present && view.millisecondsLeft > 0)
            flight.start()
    }

    x: Math.round((Tokens.reducedMotion ? Math.floor(place) + 0.5 : place) * pitch - width / 2)
    y: Math.round(pitch * (-0.32 + (Tokens.reducedMotion ? 0 : 0.05 * Math.sin(place * 11))))
    width: pitch * 0.9
    height: width
    visible: view.present
    opacity: Math.min(1, place * 4, (cells - place) * 4)
    Component.onCompleted: follow()
    Accessible.role: Accessible.Graphic
    Accessible.name: view.spoken

    NumberAnimation {
        id: flight

        target: chicken
        property: "place"
        to: chicken.cells
    }
    Connections {
        target: chicken.view

        function onPlaceChanged(): void { chicken.follow() }
        function onMillisecondsLeftChanged(): void { chicken.follow() }
        function onPresentChanged(): void { chicken.follow() }
    }
    Art {
        anchors.fill: parent
        visible: chicken.wingsUp
        name: "wordmonger/chicken-1"
    }
    Art {
        anchors.fill: parent
        visible: !chicken.wingsUp
        name: "wordmonger/chicken-2"
    }
}
