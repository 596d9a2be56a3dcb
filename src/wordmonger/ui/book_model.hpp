#pragma once

#include <vector>

#include <QAbstractListModel>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/saves/word_book.hpp"

namespace parlor::wordmonger {

/// The word book for its page: the words that match `search`, in some `order`. Rows have `word`, `count`
/// and `best`.
class BookModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the game")
    Q_PROPERTY(QString search MEMBER search_ NOTIFY viewChanged)
    Q_PROPERTY(Order order MEMBER order_ NOTIFY viewChanged)
    Q_PROPERTY(int words READ words CONSTANT)
    Q_PROPERTY(int plays READ plays CONSTANT)
    Q_PROPERTY(QVariantList powers MEMBER powers_ CONSTANT)
    Q_PROPERTY(QString loadError MEMBER load_error_ CONSTANT)

public:
    enum Order { Alphabetical, BestScore, MostPlayed };
    Q_ENUM(Order)

    /// Shows `book` as it is now.
    explicit BookModel(WordBook book);

    /// Writes every word, whatever the search. Returns what went wrong, or nothing.
    Q_INVOKABLE QString saveCsv(const QString& path) const;

    int words() const { return static_cast<int>(entries_.size()); }
    int plays() const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void viewChanged();

private:
    enum Role { WordRole = Qt::UserRole, CountRole, BestRole };

    void arrange();

    std::vector<BookEntry> entries_;
    std::vector<BookEntry> shown_;
    QString search_;
    Order order_ = Alphabetical;
    /// The chart's points, oldest first. Each has a `date` and a `power`.
    QVariantList powers_;
    QString load_error_;
};

}  // namespace parlor::wordmonger
