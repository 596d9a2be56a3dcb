#pragma once

#include <cstddef>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace parlor::chess::strong {

/// Asks for memory in large pages, where the system has them. With small ones, nearly every visit to a big
/// table first misses the processor's cache of page addresses.
template <class T>
struct HugePageAllocator {
    using value_type = T;
    static constexpr std::align_val_t page_bytes{2U << 20U};

    T* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(T), page_bytes);
#ifdef __linux__
        madvise(memory, count * sizeof(T), MADV_HUGEPAGE);
#endif
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, page_bytes); }

    bool operator==(const HugePageAllocator&) const = default;
};

}  // namespace parlor::chess::strong
