#include "qt/host/qt_formats.hpp"

#include <QDateTime>
#include <QTextBoundaryFinder>
#include <QTimeZone>

namespace parlor::qt {

std::vector<std::string> QtFormats::system_languages() const {
    std::vector<std::string> tags;
    std::ranges::transform(QLocale::system().uiLanguages(), std::back_inserter(tags), &QString::toStdString);
    return tags;
}

void QtFormats::use_language(std::string_view code, bool chosen) {
    const QLocale system(QLocale::system().name());
    const QLocale usual(QString::fromUtf8(code));
    const bool suits = chosen ? system.language() == usual.language() : system.language() != QLocale::C;
    locale_ = suits ? system : usual;
    // For numbers that QML counts up to their new value.
    QLocale::setDefault(locale_);
}

std::string QtFormats::number(double value, int decimals) const {
    return locale_.toString(value, 'f', decimals).toStdString();
}

std::string QtFormats::date(std::chrono::local_seconds time, text::DateStyle style) const {
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc());
    const QString short_date = locale_.dateFormat(QLocale::ShortFormat);
    QString pattern = short_date;
    if (style == text::DateStyle::ShortWithTime) {
        pattern = locale_.dateTimeFormat(QLocale::ShortFormat);
    } else if (style == text::DateStyle::MonthAndDay) {
        pattern = short_date.indexOf(u'M') < short_date.indexOf(u'd') ? "MMM d" : "d MMM";
    } else if (style == text::DateStyle::MonthAndYear) {
        pattern = "MMMM yyyy";
    } else if (style == text::DateStyle::Weekday) {
        pattern = "dddd";
    }
    return locale_.toString(moment, pattern).toStdString();
}

std::vector<std::string> QtFormats::graphemes(std::string_view text) const {
    const QString joined = QString::fromUtf8(text).normalized(QString::NormalizationForm_C);
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Grapheme, joined);
    std::vector<std::string> parts;
    for (qsizetype start = 0; boundaries.toNextBoundary() > 0; start = boundaries.position()) {
        parts.push_back(joined.sliced(start, boundaries.position() - start).toStdString());
    }
    return parts;
}

}  // namespace parlor::qt
