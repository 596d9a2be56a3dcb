import QtQuick
import QtQuick.Templates as T

// One screen in the Navigator. Escape and Back close it, unless `closesOnBack` is off and the page
// handles `backRequested` itself.
KeyScope {
    id: page

    // In the order of the synthesizer's pieces.
    enum Music { MenuMusic, GameMusic, RushMusic, OptionsMusic, VictoryMusic, DefeatMusic, HighScoreMusic }

    property string title
    property int music: Page.MenuMusic
    // The accent of the page; one that sets none has that of the page that opened it.
    property int scheme: -1
    property bool closesOnBack: true
    // Text that a screen reader reads out on arrival, and when another takes its place.
    property Item passage: null
    readonly property T.StackView stack: T.StackView.view
    readonly property bool current: stack !== null && stack.currentItem === page

    signal backRequested

    function open(next: Component, properties: var): void {
        if (current)
            stack.push(next, properties)
    }

    // `next` must be declared outside this page, or its bindings die with it.
    function replaceWith(next: Component, properties: var): void {
        if (current)
            stack.replace(next, properties)
    }

    function close(): void {
        if (current)
            stack.pop()
    }

    function goBack(): void {
        backRequested()
        if (closesOnBack)
            close()
    }

    onPassageChanged: if (current) Feedback.readOut(passage)
    Accessible.role: Accessible.Pane
    Accessible.name: title
    Keys.onEscapePressed: goBack()
    Keys.onBackPressed: goBack()
}
