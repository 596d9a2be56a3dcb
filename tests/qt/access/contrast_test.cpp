#include <algorithm>
#include <cmath>

#include <QQmlEngine>
#include <QQmlExpression>

#include <gtest/gtest.h>

#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

/// As WCAG 2 defines it.
double luminance(const QColor& color) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

/// The names of tokens. Each of `inks` is written on each of `grounds`; "a+b" is b laid over a.
struct Pairing {
    QString inks;
    QString grounds;
};

double contrast(const WindowDriver& app, const QString& ink, const QString& ground) {
    const auto luminance_of = [&](const QString& layers) {
        const QString code =
            QString("'%1'.split('+').map(name => Tokens[name]).reduce((a, b) => Qt.tint(a, b))");
        const auto color =
            QQmlExpression(qmlContext(&app.window()), nullptr, code.arg(layers)).evaluate().value<QColor>();
        EXPECT_TRUE(color.isValid()) << qPrintable(layers);
        return luminance(color);
    };
    const double front = luminance_of(ground + '+' + ink);
    const double back = luminance_of(ground);
    return (std::max(front, back) + 0.05) / (std::min(front, back) + 0.05);
}

TEST(Contrast, OfTextIsEnoughOnEverySurfaceThatItIsWrittenOn) {
    const WindowDriver app;
    EXPECT_NEAR(contrast(app, "text", "ground"), 18.9, 0.1);
    const std::vector<Pairing> pairings{
        {"text secondaryText", "ground panel raised raised+hover line night horizon"},
        {"rose amber blue green violet", "ground panel ground+hover"},
        {"amber", "raised night horizon"},
        {"text", "roseFill roseFill+hover steelDark"},
        {"ink", "amber text tileFace"},
        {"tileFaintInk", "tileFace"},
        {"frozenInk", "frozenFace"},
        {"woodInk", "woodLight woodDark woodDark+lastMove selectedSquare"},
        {"woodInk steelInk", "woodDark+badMove woodDark+goodMove steelDark+badMove steelDark+goodMove"},
        {"ink", "rose blue green"},
        {"steelInk", "steelLight steelDark+steelLastMove steelDark+steelSelected"},
    };
    for (const auto& [inks, grounds] : pairings) {
        for (const QString& ink : inks.split(' ')) {
            for (const QString& ground : grounds.split(' ')) {
                EXPECT_GE(contrast(app, ink, ground), 4.5) << qPrintable(ink + " on " + ground);
            }
        }
    }
}

}  // namespace
}  // namespace parlor::testing
