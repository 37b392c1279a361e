"""Linux can forbid memory that is both writable and executable, as SELinux and systemd do."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs prctl")

UNSUPPORTED = 77
START = f"""
import ctypes, mmap, os, resource, signal, sys, pytest

PR_SET_MDWE, REFUSE_EXEC_GAIN = 65, 1
if ctypes.CDLL(None).prctl(*map(ctypes.c_ulong, (PR_SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0))):
    sys.exit({UNSUPPORTED})
with pytest.raises(PermissionError):
    mmap.mmap(-1, 1, prot=mmap.PROT_WRITE | mmap.PROT_EXEC)

import libsudoku as ls
"""


def run_hardened(code):
    child = subprocess.run([sys.executable, "-c", START + code], capture_output=True, timeout=120)
    if child.returncode == UNSUPPORTED:
        pytest.skip("it needs Linux 6.3")
    assert (child.returncode, child.stderr.decode()) == (0, "")


def test_callbacks_work():
    run_hardened("""
heard = []
ls.solve_grids(ls.generate(3), progress=lambda *figures: heard.append(figures))
assert heard[-1] == (3, 3)
assert len(set(ls.Grid([0] * 16).solutions(1000))) == 288
assert len(set(ls.Puzzle(shape=4).solutions(7))) == 7
with pytest.raises(ZeroDivisionError):
    ls.Grid([0] * 81).count(10**12, progress=lambda done, total: 1 / 0)
""")


def test_ctrl_c_stops_a_job():
    run_hardened("""
signal.signal(signal.SIGALRM, signal.default_int_handler)
for job in (ls.Grid.count, ls.Grid.solutions):
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    with pytest.raises(KeyboardInterrupt):
        job(ls.Grid([0] * 81), 10**12)
    assert ls.Grid([0] * 81).count() == 2
assert signal.getsignal(signal.SIGALRM) is signal.default_int_handler
""")


def test_forked_workers_leave_each_other_alone():
    run_hardened("""
import multiprocessing

def work(limit):
    return len(ls.Grid([0] * 16).solutions(limit))

assert work(1) == 1
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map(work, range(1, 200)) == list(range(1, 200))
assert work(2) == 2
""")


def test_without_any_callback_only_what_needs_one_fails():
    # libffi then cannot make the file that it maps twice.
    run_hardened("""
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
[puzzle] = ls.generate(1)
assert puzzle.count() == 1
for job in (lambda: puzzle.solutions(1), lambda: puzzle.count(progress=print)):
    with pytest.raises(ls.LimitError, match="needs a callback"):
        job()
""")
