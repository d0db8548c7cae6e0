"""What a program takes of memory and of instructions. Neither depends on the machine's load."""
import re
import subprocess
import sys

from support import BUILD, SANITIZED

# A child's peak memory begins at its parent's, so a small process stands between.
MEASURE = """import os, sys
_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), used.ru_maxrss >> 10)"""
COUNT = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]


def run_under(test, tool, command):
    return subprocess.run([*tool, BUILD / "bin" / command[0], *command[1:]], capture_output=True,
                          text=True, cwd=test.folder, env=test.env, timeout=120)


def count_instructions(test, command, code):
    done = run_under(test, COUNT, command)
    test.assertEqual(done.returncode, code, done.stderr)
    return int(re.search(r"I +refs: +([\d,]+)", done.stderr)[1].replace(",", ""))


def assert_costs(test, command, code, mebibytes, instructions=None):
    """Runs a program, which must exit with `code` within that much memory. Counting is slow, so
    `instructions` is for a small file that could cause much work in little memory."""
    done = run_under(test, [sys.executable, "-S", "-c", MEASURE], command)
    exit_code, peak = map(int, done.stdout.splitlines()[-1].split())
    test.assertEqual(exit_code, code, done.stderr)
    if not SANITIZED:
        test.assertLess(peak, mebibytes)
        if instructions:
            test.assertLess(count_instructions(test, command, code), instructions)
    return done
