/* What code that Rust compiled for MSVC takes from MSVC's static library. */

/* Only its presence matters. */
int _fltused = 1;

/* The stack probe, under MinGW's name. */
__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");

/* These two are for unwinding. Here a panic ends the process, so the handler passes every exception on. */
int __CxxFrameHandler3(void) { return 1; }
__asm__(".section .rdata\n.globl \"??_7type_info@@6B@\"\n\"??_7type_info@@6B@\": .quad 0\n.text");

/* Rust takes its random numbers from bcryptprimitives.dll, which Wine 8 lacks. This is their older source. */
unsigned char SystemFunction036(void* bytes, unsigned long count);
static int fill_at_random(void* bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
int (*__imp_ProcessPrng)(void*, unsigned long long) = fill_at_random;
