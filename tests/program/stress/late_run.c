/* late_run STEP...: delays a run. A step is `work=MS` of CPU time, `sleep=MS`, `threads=MS` of work
   in each of two threads in turn, `children=NxMS` of work in each of N children in turn, or one of
   the endless `spin`, `yield`, `poll` and `block`. After `ignore`, SIGCHLD is ignored. */
#define _DEFAULT_SOURCE
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void *work(void *milliseconds) {
    clock_t end = clock() + *(int *)milliseconds * (CLOCKS_PER_SEC / 1000);
    while (clock() < end) {
    }
    return NULL;
}

static void work_in_a_thread(int milliseconds) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, &milliseconds);
    pthread_join(thread, NULL);
}

static void work_in_a_child(int milliseconds) {
    if (fork() == 0) {
        work(&milliseconds);
        _exit(0);
    }
    /* If SIGCHLD is ignored, this fails when the child has ended. */
    wait(NULL);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        int count, milliseconds;
        if (sscanf(argv[i], "work=%d", &milliseconds) == 1) {
            work(&milliseconds);
        } else if (sscanf(argv[i], "sleep=%d", &milliseconds) == 1) {
            usleep(1000 * milliseconds);
        } else if (sscanf(argv[i], "threads=%d", &milliseconds) == 1) {
            work_in_a_thread(milliseconds);
            work_in_a_thread(milliseconds);
        } else if (sscanf(argv[i], "children=%dx%d", &count, &milliseconds) == 2) {
            while (count-- > 0) work_in_a_child(milliseconds);
        } else if (strcmp(argv[i], "ignore") == 0) {
            signal(SIGCHLD, SIG_IGN);
        } else {
            for (;;) {
                if (strcmp(argv[i], "yield") == 0) sched_yield();
                if (strcmp(argv[i], "poll") == 0) usleep(100);
                if (strcmp(argv[i], "block") == 0) pause();
            }
        }
    }
    return 0;
}
