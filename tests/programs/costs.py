"""What a program takes of processor time and memory."""
import subprocess
import sys

from support import BUILD, SANITIZED

# A child's peak memory begins at its parent's, so a small process stands between.
MEASURE = """import os, sys
_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), used.ru_maxrss >> 10, used.ru_utime + used.ru_stime)"""


def assert_costs(test, command, code, mebibytes):
    """Runs a program, which must exit with `code` within a second and that much memory. Other work
    on the machine only adds to a time, so the best of three counts."""
    for _ in range(3):
        done = subprocess.run([sys.executable, "-S", "-c", MEASURE, BUILD / "bin" / command[0],
                               *command[1:]], capture_output=True, text=True, cwd=test.folder,
                              env=test.env, timeout=120)
        exit_code, peak, seconds = map(float, done.stdout.splitlines()[-1].split())
        test.assertEqual(exit_code, code, done.stderr)
        if SANITIZED:
            return done
        test.assertLess(peak, mebibytes)
        if seconds < 1:
            return done
    return test.fail(f"it took {seconds} s")
