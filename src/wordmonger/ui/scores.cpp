#include "wordmonger/ui/scores.hpp"

#include <utility>

#include <QDateTime>

#include "platform/name_rules.hpp"

namespace parlor::wordmonger {

Scores::Scores(storage::Store& store, Settings& settings, std::string mode)
    : store_(store), settings_(settings), key_{"wordmonger.scores", std::move(mode)} {
    const auto text = store_.get(key_);
    if (!text) {
        return;
    }
    if (auto table = ScoreTable::decode(*text)) {
        table_ = std::move(*table);
    } else {
        load_error_ = QString::fromStdString(table.error().message);
        store_.set_aside(key_);
    }
}

void Scores::record(const State& finished, storage::Changes together) {
    last_run_placed_ =
        table_.add(ScoreEntry::of(finished, NameRules::cleaned(settings_.nickname()).toStdString(),
                                  QDate::currentDate().toString(Qt::ISODate).toStdString()));
    if (last_run_placed_) {
        together[key_] = table_.encode();
    }
    store_.commit(std::move(together));
    emit changed();
}

void Scores::rename(const QString& typed) {
    const QString name = NameRules::cleaned(typed);
    table_.rename_latest(name.toStdString());
    store_.put(key_, table_.encode());
    settings_.setNickname(name);
    emit changed();
}

QVariantList Scores::entries() const {
    QVariantList entries;
    for (const ScoreEntry& entry : table_.entries()) {
        entries.append(QVariantMap{
            {"points", entry.points},
            {"level", entry.level},
            {"name", QString::fromStdString(entry.name)},
            {"bestWord", QString::fromStdString(entry.best_word)},
            {"wordPower", entry.word_power_thousandths / 1000.0},
            // Local time: QML reads a bare date as UTC, which is the day before in the Americas.
            {"date", QDate::fromString(QString::fromStdString(entry.date), Qt::ISODate).startOfDay()},
        });
    }
    return entries;
}

int Scores::latestRank() const {
    const auto latest = table_.latest();
    return latest ? static_cast<int>(*latest) + 1 : 0;
}

QString Scores::latestName() const {
    const auto latest = table_.latest();
    return latest ? QString::fromStdString(table_.entries()[*latest].name) : QString();
}

}  // namespace parlor::wordmonger
