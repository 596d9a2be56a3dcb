#include "platform/name_rules.hpp"

#include <QTextBoundaryFinder>

namespace parlor {
namespace {

bool belongs_in_name(char32_t code_point) {
    // Marks that embed or override a direction would reorder the text around the name.
    const auto direction = QChar::direction(code_point);
    const bool steers = direction == QChar::DirLRE || direction == QChar::DirLRO ||
                        (direction >= QChar::DirRLE && direction <= QChar::DirPDF) ||
                        direction >= QChar::DirLRI;
    const auto category = QChar::category(code_point);
    return !steers && category != QChar::Other_Control && category != QChar::Separator_Line &&
           category != QChar::Separator_Paragraph;
}

}  // namespace

QString NameRules::printable(const QString& typed) {
    QString kept;
    for (const char32_t code_point : typed.toUcs4()) {
        if (belongs_in_name(code_point)) {
            kept += QChar::fromUcs4(code_point);
        }
    }
    return kept.normalized(QString::NormalizationForm_C);
}

QString NameRules::fitted(const QString& text) {
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    while (graphemes.toNextBoundary() > 0 && text.first(graphemes.position()).toUcs4().size() <= limit()) {
        end = graphemes.position();
    }
    return text.first(end);
}

QString NameRules::cleaned(const QString& typed) {
    return fitted(printable(typed).trimmed()).trimmed();
}

}  // namespace parlor
