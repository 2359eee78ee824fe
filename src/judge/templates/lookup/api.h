#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Define this as nothing to give the functions symbols, as a shared library needs. */
#ifndef CUBETAB_API
#define CUBETAB_API static inline
#endif

/* What every function returns for a null pointer or any other bad argument. */
#define CUBETAB_INVALID (-1)

