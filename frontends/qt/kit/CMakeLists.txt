set_source_files_properties(Feedback.qml Tokens.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
parlor_qml_module(parlor_qt_kit URI Parlor.Kit)
