#pragma once

// The build runs on any x86-64 processor, but counting and scanning bits is much quicker with instructions
// that the first ones lack. So the hottest functions are compiled several times, and chosen at run time.

namespace parlor::chess {

#if defined(__x86_64__) && defined(__GNUC__)

namespace detail {

template <auto Function, class... Arguments>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto call_with_bmi(Arguments&... arguments) {
    return Function(arguments...);
}

template <auto Function, class... Arguments>
[[gnu::target("popcnt"), gnu::flatten]] auto call_with_popcnt(Arguments&... arguments) {
    return Function(arguments...);
}

}  // namespace detail

/// `Function(arguments...)`, compiled for the best instructions that this processor has.
template <auto Function, class... Arguments>
auto call_fastest(Arguments&... arguments) {
    if (!__builtin_cpu_supports("popcnt")) {
        return Function(arguments...);
    }
    const bool has_bmi = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
    return has_bmi ? detail::call_with_bmi<Function>(arguments...)
                   : detail::call_with_popcnt<Function>(arguments...);
}

#else

template <auto Function, class... Arguments>
auto call_fastest(Arguments&... arguments) {
    return Function(arguments...);
}

#endif

}  // namespace parlor::chess
