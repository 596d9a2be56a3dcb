#include "native/storage/folder_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace parlor::storage {

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

bool FolderLock::claim() {
    if (descriptor_ < 0) {
        std::error_code ignored;
        std::filesystem::create_directories(folder_, ignored);
        // An outside engine must not inherit the claim, as it could outlive the program.
        descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    return descriptor_ < 0 || flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace parlor::storage
