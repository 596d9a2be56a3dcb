import QtQuick
import Parlor.Kit

// The reply that punishes a bad move, if the facts of its reason name one.
Arrow {
    property var reason

    objectName: "punishmentArrow"
    from: reason?.punishment ? reason.key.from : -1
    to: reason?.punishment ? reason.key.to : -1
    color: Tokens.attackArrow
    slender: true
}
