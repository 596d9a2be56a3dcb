#include "chess/ui/opponents.hpp"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSysInfo>

#include "chess/saves/rating.hpp"
#include "platform/name_rules.hpp"

namespace parlor::chess {
namespace {

/// A digest, because the system's own id is not for handing around with the saves.
std::string machine_digest() {
    const QByteArray id = QSysInfo::machineUniqueId();
    const QByteArray known_by = "parlor " + (id.isEmpty() ? QSysInfo::machineHostName().toUtf8() : id);
    return QCryptographicHash::hash(known_by, QCryptographicHash::Sha256).left(8).toHex().toStdString();
}

int rounded(int points, int step) {
    return (points + step / 2) / step * step;
}

}  // namespace

Opponents::Opponents(storage::Store& store)
    : store_(store), shelf_(store, machine_digest(), engine_folders(qgetenv("PATH").toStdString())) {}

Matched Opponents::matched() const {
    return matched_to(load_results(store_).readable);
}

QList<int> Opponents::levels() {
    QList<int> numbers;
    for (const Level level : opponent_levels) {
        numbers.append(static_cast<int>(level));
    }
    return numbers << Chess::MatchMe << Chess::Engine;
}

QStringList Opponents::engines() const {
    QStringList names;
    for (const std::string& name : shelf_.names()) {
        names.append(QString::fromStdString(name));
    }
    return names;
}

int Opponents::ratingOf(Chess::Level level) const {
    if (level == Chess::Engine) {
        return 0;
    }
    return level == Chess::MatchMe ? rounded(matched().rating, 10)
                                   : rounded(rating(static_cast<Level>(level)), 50);
}

QString Opponents::addEngine(const QString& path) {
    const QString name = NameRules::cleaned(QFileInfo(path).fileName());
    const auto added =
        shelf_.add(name.isEmpty() ? "UCI" : name.toStdString(), QFile::encodeName(path).toStdString());
    emit enginesChanged();
    return QString::fromStdString(added.value_or(""));
}

void Opponents::forgetEngine(const QString& engine) {
    shelf_.forget(engine.toStdString());
    emit enginesChanged();
}

}  // namespace parlor::chess
