/* Never compiles: rust-target.cmake reads the answer from the error. The compiler's macros tell its
 * platform whichever way that was chosen, where its name may not: musl-gcc calls itself x86_64-linux-gnu. */
#if defined(ASK_PROCESSOR)

#if (defined(__x86_64__) && !defined(__ILP32__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#error answer=x86_64
#elif defined(__i386__) || defined(_M_IX86)
#error answer=i686
#elif (defined(__AARCH64EL__) && !defined(__ILP32__)) || defined(_M_ARM64)
#error answer=aarch64
#endif

#elif defined(_MSC_VER)
#error answer=pc-windows-msvc
#elif defined(__MINGW32__) && !defined(__aarch64__)
#error answer=pc-windows-gnu
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#error answer=apple-darwin
#elif defined(__linux__) && !defined(__ANDROID__)

#include <features.h>
#if defined(__GLIBC__) && !defined(__UCLIBC__)
#error answer=unknown-linux-gnu
#elif defined(_FEATURES_H) && !defined(__UCLIBC__)
#error answer=unknown-linux-musl
#endif

#endif
