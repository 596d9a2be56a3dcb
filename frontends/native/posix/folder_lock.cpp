#include "native/posix/folder_lock.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace parlor::storage {
namespace {

/// The error, or 0.
int lock_whole_file(int descriptor) {
    struct flock whole{};
    whole.l_type = F_WRLCK;
    whole.l_whence = SEEK_SET;
#ifdef F_OFD_SETLK
    constexpr int command = F_OFD_SETLK;
#else
    constexpr int command = F_SETLK;  // belongs to the process, and so keeps out only other processes
#endif
    if (fcntl(descriptor, command, &whole) == 0) {
        return 0;
    }
    return errno == EACCES ? EWOULDBLOCK : errno;
}

}  // namespace

FolderLock::FolderLock(std::filesystem::path folder) : FolderLock(std::move(folder), ::flock) {}

Attempt<> FolderLock::claim() {
    if (holds_present_folder()) {
        return {};
    }
    release();
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    // An outside engine must not inherit the claim, as it could outlive the program.
    folder_descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_descriptor_ < 0) {
        return refuse(fault_of(error ? error : std::error_code(errno, std::generic_category())));
    }
    const int folder_error = flock_(folder_descriptor_, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    int file_error = EWOULDBLOCK;
    if (folder_error != EWOULDBLOCK) {
        file_descriptor_ = open((folder_ / "parlor.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
        file_error = file_descriptor_ < 0 ? errno : lock_whole_file(file_descriptor_);
    }
    if (file_error == EWOULDBLOCK) {
        release();
        return refuse(Fault{Fault::Kind::InUse, "another program is using the folder"});
    }
    if (folder_error != 0 && file_error != 0) {
        release();
        return refuse(fault_of({file_error, std::generic_category()}));
    }
    return {};
}

bool FolderLock::holds_present_folder() const {
    struct stat held{};
    struct stat present{};
    return folder_descriptor_ >= 0 && fstat(folder_descriptor_, &held) == 0 &&
           stat(folder_.c_str(), &present) == 0 && held.st_dev == present.st_dev &&
           held.st_ino == present.st_ino;
}

void FolderLock::release() {
    for (int* descriptor : {&file_descriptor_, &folder_descriptor_}) {
        if (*descriptor >= 0) {
            close(std::exchange(*descriptor, -1));
        }
    }
}

}  // namespace parlor::storage
