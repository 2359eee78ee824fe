/* Loaded before the C library, this makes something happen when a read of standard input's file
 * first reaches byte AT. With EVENT=fail, no byte from there on can be read. Any other EVENT is a
 * command, which is run once. With LOG set, each read by position is listed on standard error. */
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void run_event(void) {
    unsetenv("LD_PRELOAD");
    if (system(getenv("EVENT")) != 0) abort();
}

/* Returns 0 if the read must fail, and otherwise perhaps shortens it. */
static int may_read(int file, size_t *count, off_t position) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct stat input, own;
    off_t at = atol(getenv("AT"));
    if (fstat(0, &input) != 0 || fstat(file, &own) != 0 || own.st_ino != input.st_ino) return 1;
    if (position + (off_t)*count <= at) return 1;
    if (strcmp(getenv("EVENT"), "fail") != 0) return pthread_once(&once, run_event) == 0;
    errno = EIO;
    *count = (size_t)(at - position);
    return position < at;
}

ssize_t read(int file, void *buffer, size_t count) {
    if (!may_read(file, &count, lseek(file, 0, SEEK_CUR))) return -1;
    return syscall(SYS_read, file, buffer, count);
}

ssize_t pread64(int file, void *buffer, size_t count, off64_t position) {
    if (!may_read(file, &count, position)) return -1;
    ssize_t bytes = syscall(SYS_pread64, file, buffer, count, position);
    if (getenv("LOG") != NULL) dprintf(2, "%ld %zd\n", syscall(SYS_gettid), bytes);
    return bytes;
}
