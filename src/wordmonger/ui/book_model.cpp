#include "wordmonger/ui/book_model.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include <QDateTime>

#include "platform/text_export.hpp"
#include "wordmonger/lexicon/english.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::size_t most_chart_points = 40;

/// The whole history, with neighbouring readings averaged once there are too many to draw.
QVariantList chart_points(const std::vector<PowerReading>& readings) {
    QVariantList points;
    const std::size_t count = std::min(readings.size(), most_chart_points);
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * readings.size() / count;
        const auto group = std::span(readings).subspan(first, (point + 1) * readings.size() / count - first);
        const double sum = std::accumulate(
            group.begin(), group.end(), 0.0,
            [](double total, const PowerReading& reading) { return total + reading.thousandths; });
        const QString date = QString::fromStdString((point == 0 ? group.front() : group.back()).date);
        points.append(QVariantMap{{"date", QDate::fromString(date, Qt::ISODate).startOfDay()},
                                  {"power", sum / 1000 / static_cast<double>(group.size())}});
    }
    return points;
}

}  // namespace

BookModel::BookModel(WordBook book)
    : entries_(book.entries()),
      shown_(entries_),
      powers_(chart_points(book.readings())),
      load_error_(QString::fromStdString(book.load_error())) {
    connect(this, &BookModel::viewChanged, this, &BookModel::arrange);
}

QString BookModel::saveCsv(const QString& path) const {
    return save_text(path, word_book_csv(entries_, english_dictionary()));
}

int BookModel::plays() const {
    return std::accumulate(entries_.begin(), entries_.end(), 0,
                           [](int total, const BookEntry& entry) { return total + entry.count; });
}

int BookModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant BookModel::data(const QModelIndex& index, int role) const {
    const BookEntry& entry = shown_.at(static_cast<std::size_t>(index.row()));
    switch (role) {
        case WordRole:
            return QString::fromStdString(entry.word);
        case CountRole:
            return entry.count;
        case BestRole:
            return entry.best_points;
        default:
            return {};
    }
}

QHash<int, QByteArray> BookModel::roleNames() const {
    return {{WordRole, "word"}, {CountRole, "count"}, {BestRole, "best"}};
}

void BookModel::arrange() {
    const std::string wanted = search_.trimmed().toLower().toStdString();
    beginResetModel();
    shown_ = entries_;
    std::erase_if(shown_,
                  [&](const BookEntry& entry) { return entry.word.find(wanted) == std::string::npos; });
    if (order_ != Alphabetical) {
        std::ranges::stable_sort(shown_, std::greater(),
                                 order_ == BestScore ? &BookEntry::best_points : &BookEntry::count);
    }
    endResetModel();
}

}  // namespace parlor::wordmonger
