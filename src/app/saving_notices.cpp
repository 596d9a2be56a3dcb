#include "app/saving_notices.hpp"

namespace parlor {
namespace {

using storage::Obstacle;
using storage::Repair;

std::string repair_notice(const text::Translator& text, Repair repair) {
    switch (repair) {
        case Repair::RestoredBackup:
            return text.tr(
                "Your saved games were damaged, so the last good backup was restored. The damaged file is "
                "kept in the data folder.");
        case Repair::StartedAfresh:
            return text.tr(
                "Your saved games were damaged and there was no backup, so Parlor starts afresh. The damaged "
                "file is kept in the data folder.");
        case Repair::Rewritten:
            return text.tr(
                "The file of your saved games was damaged, and has been written again. The damaged file is "
                "kept in the data folder.");
        case Repair::Salvaged:
            return text.tr(
                "Part of your saved games was damaged, and the rest is whole. The damaged file is kept in "
                "the data folder.");
        case Repair::None:
            break;
    }
    return {};
}

}  // namespace

std::string obstacle_notice(const text::Translator& text, Obstacle obstacle) {
    switch (obstacle) {
        case Obstacle::None:
            return text.tr("Saving works again. Everything is saved.");
        case Obstacle::DiskFull:
            return text.tr(
                "The disk is full, so nothing is being saved. You can play on; saving resumes when there is "
                "room.");
        case Obstacle::ReadOnly:
            return text.tr(
                "The data folder cannot be written to, so nothing is being saved. You can play on; saving "
                "resumes when it can.");
        case Obstacle::WriteFailed:
            return text.tr(
                "The disk reported an error, so nothing is being saved. You can play on; saving resumes when "
                "it can.");
        case Obstacle::NewerVersion:
            return text.tr(
                "Your saved games are from a newer version of Parlor and are left untouched. Nothing is "
                "saved until you update.");
        case Obstacle::SecondCopy:
            return text.tr(
                "Parlor is already open. Games in this window are not saved, so that they cannot overwrite "
                "the others.");
        case Obstacle::Unread:
            return text.tr(
                "Your saved games could not be read, and are left untouched. Nothing is saved until you open "
                "Parlor again.");
        case Obstacle::BrowserFull:
            return text.tr(
                "The browser has no room left, so nothing is being saved. You can play on; saving resumes "
                "when there is room.");
        case Obstacle::BrowserBlocked:
            return text.tr(
                "The browser does not let Parlor store anything. You can play on, and export your data from "
                "options before you leave.");
        case Obstacle::OtherTab:
            return text.tr("Parlor is open in another tab, and your games are saved there.");
    }
    return {};
}

std::string saving_notice(const text::Translator& text, Obstacle before, const Saved& report) {
    const std::string repair = repair_notice(text, report.repair);
    const std::string obstacle = report.obstacle == before ? "" : obstacle_notice(text, report.obstacle);
    return repair + (repair.empty() || obstacle.empty() ? "" : " ") + obstacle;
}

std::string saving_mark(const text::Translator& text, Obstacle obstacle) {
    return obstacle == Obstacle::None ? std::string() : text.tr("nothing is being saved");
}

}  // namespace parlor
