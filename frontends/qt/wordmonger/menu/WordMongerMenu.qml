import QtQuick
import Parlor.Kit
import Parlor.Views

Page {
    id: page

    required property WordMongerMenuView view
    readonly property int side: Tokens.wide && !Tokens.compact ? Tokens.dp(64) : Tokens.margin

    objectName: "wordMongerMenu"
    scroller: menu

    PageHeader {
        id: header

        x: page.side
        y: Tokens.compact ? Tokens.tight : Tokens.wide ? Tokens.section : Tokens.margin
        width: page.width - 2 * x
        page: page
    }
    Scenery {
        id: banner
        x: Tokens.wide ? page.width * 0.46 : 0
        y: Tokens.wide ? 0 : header.y + header.height + (Tokens.compact ? Tokens.tight : Tokens.margin)
        width: page.width - x
        height: Tokens.wide ? page.height
                            : Math.max(0, Math.min(page.width, page.height - y - menu.contentHeight - 2 * Tokens.section))
        visible: height > 0
        name: "scenes/farm"
        horizon: height * (Tokens.wide ? 0.42 : 0.62)

        TumblingWord {
            x: Math.round((banner.width - width) / 2)
            y: Math.round(banner.height * (Tokens.wide ? 0.62 : 0.77) - height / 2)
            width: Math.min(banner.width * 0.7, banner.height * 1.3)
        }
    }

    Scroller {
        id: menu

        y: Tokens.wide ? Math.max(header.y + header.height, (page.height + header.height - contentHeight) / 2)
                       : banner.y + banner.height + (banner.visible ? Tokens.section : 0)
        width: Tokens.wide ? banner.x : page.width
        height: page.height - y
        inset: page.side
        bottomInset: 0
        maximumWidth: width

        Blocks {
            of: page.view.blocks
        }
    }
}
