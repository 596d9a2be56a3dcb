parlor_qml_module(parlor_qt_chess URI Parlor.Chess)
