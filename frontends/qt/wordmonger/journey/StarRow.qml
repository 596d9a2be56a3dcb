pragma ComponentBehavior: Bound
import QtQuick
import Parlor.Kit
import Parlor.Views

// Three large stars over what each needs. They spring in, one after another.
Item {
    id: block

    required property StarRowView view
    readonly property int size: Tokens.dp(Tokens.compact ? 32 : 56)

    implicitHeight: row.height
    Accessible.role: Accessible.StaticText
    Accessible.name: view.spoken

    Row {
        id: row
        x: Math.round((block.width - width) / 2)
        spacing: Tokens.section

        Repeater {
            model: block.view.stars.length

            Column {
                id: star

                required property int index

                Art {
                    width: block.size
                    height: width
                    name: block.view.stars[star.index] ?? ""

                    Ease on scale { from: 0; to: 1; duration: Tokens.page * (1 + star.index); easing.type: Easing.OutBack }
                }

                Caption {
                    x: Math.round((block.size - width) / 2)
                    text: block.view.captions[star.index] ?? ""
                    Accessible.ignored: true
                }
            }
        }
    }
}
