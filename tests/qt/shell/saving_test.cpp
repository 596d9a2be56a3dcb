#include <QQuickWindow>

#include <gtest/gtest.h>

#include "qt/support/window_driver.hpp"
#include "store/backup_file.hpp"

namespace parlor::testing {
namespace {

TEST(YourDataPage, ExportsAndImportsThroughTheFileDialog) {
    const TemporaryFolder files;
    const QString path = QString::fromStdString((files.path() / "mine.json").string());
    WindowDriver app({}, {{{"settings", "nickname"}, "Zoë"}});
    app.click("options");
    app.screenshots("options");
    app.click("yourData");
    app.screenshots("your-data");
    app.click("exportData");
    app.choose_file(path);
    app.wait_for_text("Saved as");
    EXPECT_EQ(storage::decode_backup(read_file(path.toStdString())).value().at({"settings", "nickname"}),
              "Zoë");

    write_file(path.toStdString(), storage::encode_backup({{{"settings", "music-volume"}, "10"}}).value());
    app.click("importData");
    app.choose_file(path);
    app.wait_for_text("has been added to your data");
    app.screenshots("your-data-imported");
}

TEST(SavingMark, ShowsInFrontOfTheDialogThatClosingOpens) {
    const TemporaryFolder folder;
    write_file(folder.path() / "data", "a file where the folder should be");
    WindowDriver app({.data_folder = QString::fromStdString((folder.path() / "data").string())});
    app.click("options");
    app.click("reducedMotion");
    app.window().close();
    app.item("exportData");
    app.screenshots("unsaved");
    const auto* mark = app.window().findChild<QQuickItem*>("savingMark");
    const QPoint inside = mark->mapToScene({2, 2}).toPoint();
    EXPECT_EQ(app.window().grabWindow().pixelColor(inside), mark->property("color").value<QColor>());
    EXPECT_TRUE(app.window().isVisible());
}

}  // namespace
}  // namespace parlor::testing
