#include "child.h"

#include "measure.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

Child child_start(const char *const *words) {
    int input[2] = {0};
    int output[2] = {0};
    measure_require(pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0, "make pipes");
    signal(SIGPIPE, SIG_IGN); // So that a child's early end is reported.
    pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        execvp(words[0], (char *const *)words);
        perror(words[0]);
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    Child child = {id, fdopen(input[1], "w"), fdopen(output[0], "r")};
    measure_require(id > 0 && child.input && child.output, "start a program");
    return child;
}

void child_stop(Child child, int signal) {
    kill(child.id, signal);
    waitpid(child.id, NULL, 0);
    fclose(child.input);
    fclose(child.output);
}
