parlor_qml_module(parlor_platform URI Parlor.Platform
    SOURCES
        file_browser.cpp file_browser.hpp
        input_mode.cpp input_mode.hpp
        lifecycle.cpp lifecycle.hpp
        name_rules.cpp name_rules.hpp
        save_queue.cpp save_queue.hpp
        services.hpp
        settings.cpp settings.hpp
        text_export.cpp text_export.hpp
    LINK parlor_kit parlor_storage Threads::Threads)
