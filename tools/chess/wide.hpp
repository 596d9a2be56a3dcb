#pragma once

// Marks a trainer's function to be compiled for the wider instructions too, and chosen at run time. Clang
// fails to link what such clones call.
#if defined(__x86_64__) && !defined(__clang__)
#define PARLOR_WIDE [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define PARLOR_WIDE
#endif
