#include <cstdio>

#include <QGuiApplication>

#include <gtest/gtest.h>

namespace {

void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The first depends on the machine, and the second is a limit of the offscreen platform. With the third,
    // Qt 6.4 says that it is turning to another font.
    const bool harmless = message.contains("XDG_RUNTIME_DIR") || message.contains("propagateSizeHints") ||
                          message.contains("OpenType support missing");
    if (type == QtDebugMsg || type == QtInfoMsg) {
        std::fprintf(stderr, "%s\n", qPrintable(message));
    } else if (!harmless) {
        ADD_FAILURE() << "Qt warned: " << qPrintable(message);
    }
}

}  // namespace

/// Qt 6.4's software renderer does not free its cached textures when a window closes.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT: the sanitizer chooses the name
    return "leak:QSGTexture::QSGTexture";
}

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en_US");
    QLocale::setDefault(QLocale("en_US"));
    qInstallMessageHandler(fail_on_warning);
    const QGuiApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
