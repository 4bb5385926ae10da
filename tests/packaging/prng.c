/* Wine 8 lacks bcryptprimitives.dll, from which Rust takes its random numbers. This stands in for it. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
