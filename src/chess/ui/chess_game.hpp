#pragma once

#include "chess/ui/coach.hpp"
#include "chess/ui/exchange.hpp"
#include "chess/ui/records.hpp"
#include "chess/ui/save_list.hpp"
#include "chess/ui/saved_match.hpp"
#include "chess/ui/table.hpp"
#include "platform/services.hpp"

namespace parlor::chess {

/// Chess as the application sees it: puts new and saved matches on the table, and keeps them saved.
class ChessGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(parlor::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(parlor::chess::Coach* coach READ coach CONSTANT)
    Q_PROPERTY(parlor::chess::Table* table READ table CONSTANT)
    Q_PROPERTY(parlor::chess::SavedMatch* singlePlayer READ singlePlayer CONSTANT)
    Q_PROPERTY(parlor::chess::SavedMatch* twoPlayer READ twoPlayer CONSTANT)
    Q_PROPERTY(parlor::chess::SaveList* saves READ saves CONSTANT)
    Q_PROPERTY(parlor::chess::Records* records READ records CONSTANT)
    Q_PROPERTY(parlor::chess::Exchange* exchange READ exchange CONSTANT)

public:
    explicit ChessGame(const Services& services);
    ~ChessGame() override;

    Settings* settings() { return &settings_; }
    Exchange* exchange() { return &exchange_; }
    Coach* coach() { return &coach_; }
    Table* table() { return &table_; }
    SavedMatch* singlePlayer() { return &single_player_; }
    SavedMatch* twoPlayer() { return &two_player_; }
    SaveList* saves() { return &saves_; }
    Records* records() { return &records_; }

    Q_INVOKABLE void startTwoPlayer();
    Q_INVOKABLE void resume(parlor::chess::SavedMatch* saved);

private:
    void save();
    void save_if_active();

    storage::Store& store_;
    Settings& settings_;
    SavedMatch single_player_;
    SavedMatch two_player_;
    Table table_;
    Coach coach_;
    SaveList saves_{store_, single_player_, two_player_, *table_.match()};
    Records records_{store_};
    Exchange exchange_{*table_.match(), *table_.setup()};
};

}  // namespace parlor::chess
