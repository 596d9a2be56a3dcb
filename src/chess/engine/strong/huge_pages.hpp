#pragma once

#include <cstddef>
#include <new>

#include "base/parallel.hpp"

namespace parlor::chess::strong {

/// Asks for memory in huge pages, where the platform has them. With small pages, nearly every lookup in a
/// large table misses the processor's TLB.
template <class T>
struct HugePageAllocator {
    using value_type = T;
    static constexpr std::align_val_t page_bytes{2U << 20U};

    T* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(T), page_bytes);
        advise(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, page_bytes); }

    bool operator==(const HugePageAllocator& /*other*/) const { return true; }

    decltype(Workers::advise_huge_pages) advise;
};

}  // namespace parlor::chess::strong
