import QtQuick
import Parlor.Kit
import Parlor.Platform

// Tells the player what happened to their saved games. Play goes on behind it.
Toast {
    id: toast

    required property SaveQueue saves

    function wordsFor(notice: int): string {
        switch (notice) {
        case SaveQueue.DiskFull:
            return qsTr("The disk is full, so nothing is being saved. You can play on; saving resumes when there is room.")
        case SaveQueue.ReadOnly:
            return qsTr("The data folder cannot be written to, so nothing is being saved. You can play on; saving resumes when it can.")
        case SaveQueue.WriteFailed:
            return qsTr("The disk reported an error, so nothing is being saved. You can play on; saving resumes when it can.")
        case SaveQueue.SavingResumed:
            return qsTr("Saving works again. Everything is saved.")
        case SaveQueue.RestoredBackup:
            return qsTr("Your saved games were damaged, so the last good backup was restored. The damaged file is kept in the data folder.")
        case SaveQueue.StartedAfresh:
            return qsTr("Your saved games were damaged and there was no backup, so Parlor starts afresh. The damaged file is kept in the data folder.")
        case SaveQueue.NewerVersion:
            return qsTr("Your saved games are from a newer version of Parlor and are left untouched. Nothing is saved until you update.")
        case SaveQueue.SecondCopy:
            return qsTr("Parlor is already open. Games in this window are not saved, so that they cannot overwrite the others.")
        case SaveQueue.Unread:
            return qsTr("Your saved games could not be read, and are left untouched. Nothing is saved until you open Parlor again.")
        case SaveQueue.Repaired:
            return qsTr("The file of your saved games was damaged, and has been written again. The damaged file is kept in the data folder.")
        }
        return ""
    }

    function tell(): void {
        if (saves.notice !== SaveQueue.NoNotice)
            show(wordsFor(saves.notice))
    }

    objectName: "storageNotice"
    // Dialogs are in the window's overlay, which Qt puts at 1000001.
    z: 1000002
    Component.onCompleted: tell()

    Connections {
        target: toast.saves

        function onNoticeChanged(): void {
            toast.tell()
        }
    }
}
