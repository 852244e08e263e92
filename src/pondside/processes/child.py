"""The program that a worker process runs. It calls the functions that arrive on its standard input.

A function that raises an exception ends the process, and the traceback goes to standard error.
"""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue


def main() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # so that a function may print
    calls, answering = SimpleQueue[bytes](), threading.Lock()

    def answer(finished: bool, value: object) -> None:
        with answering, suppress(OSError):  # the parent may have gone
            answers.write(pickle.dumps((finished, value)))
            answers.flush()

    def listen() -> None:
        """The input ends when the parent gives up on a call, or dies. Either way this process must not run on."""
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                calls.put(pickle.load(requests))
        try:
            answer(False, traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0]))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            function, arguments = pickle.loads(calls.get())
            value = function(*arguments)
            sys.stdout.flush()
            answer(True, value)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)  # an ordinary exit would wait for any thread that a function has left running


if __name__ == "__main__":
    main()
