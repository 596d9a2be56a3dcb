#pragma once

// Lets moves and games be fields of a job's request or reply. These forms are never stored.

#include "base/json.hpp"
#include "chess/rules/game.hpp"

template <>
struct parlor::json::Codec<parlor::chess::Move> {
    static void write(Json& json, chess::Move move);
    static void read(const Json& json, chess::Move& move);
};

template <>
struct parlor::json::Codec<parlor::chess::Game> {
    static void write(Json& json, const chess::Game& game);
    static void read(const Json& json, chess::Game& game);
};
