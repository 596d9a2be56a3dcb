import QtQuick
import Parlor.Kit

// The front of the steel board: a bright bevel over a face that falls into shade.
Rectangle {
    gradient: Gradient {
        GradientStop { position: 0; color: Tokens.text }
        GradientStop { position: 0.2; color: Tokens.steelLight }
        GradientStop { position: 0.35; color: Tokens.steelDark }
        GradientStop { position: 1; color: Tokens.steelShade }
    }
}
