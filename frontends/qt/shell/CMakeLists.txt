parlor_qml_module(parlor_qt_shell URI Parlor.Shell)
