#include "checker/protocol.c"
#include "checker/stream.c"
#include "checker/values.c"
#include "checker/outputs.c"
/* ---- The problem ---- */

