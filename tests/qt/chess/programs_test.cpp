#include <fstream>

#include <QScopeGuard>

#include <gtest/gtest.h>

#include "qt/host/qt_programs.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::testing {
namespace {

TEST(Programs, AreFoundOnlyInAbsoluteFoldersOfThePathAndOnlyIfTheyCanRun) {
    const TemporaryFolder folder;
    const std::filesystem::path program = folder.path() / "parlor-mock-engine";
    std::ofstream(program) << "#!/bin/sh\n";
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    const qt::QtPrograms programs;

    qputenv("PATH", folder.path().c_str());
    EXPECT_EQ(programs.find("parlor-mock-engine"), std::nullopt);
    permissions(program, std::filesystem::perms::owner_all);
    EXPECT_EQ(programs.find("parlor-mock-engine"), program.string());
    EXPECT_FALSE(programs.is_program(folder.path().string()));

    qputenv("PATH", relative(folder.path()).c_str());
    EXPECT_EQ(programs.find("parlor-mock-engine"), std::nullopt);
}

}  // namespace
}  // namespace parlor::testing
