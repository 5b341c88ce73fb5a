"""search.py SOLUTION FILE FIRST COUNT: the same search as search.c, for a Python solution."""
import itertools
import runpy
import signal
import sys


def main() -> None:
    solution = runpy.run_path(sys.argv[1])["solution"]
    first, count = int(sys.argv[3]), int(sys.argv[4])
    with open(sys.argv[2]) as boards:
        for number, line in itertools.islice(enumerate(boards), first, first + count):
            answer, size, cells = line.split()
            side = int(size)
            board = [list(map(int, cells[at:at + side])) for at in range(0, side * side, side)]
            signal.setitimer(signal.ITIMER_PROF, 0.2 + side * side / 5000)
            if solution(board) != int(answer):
                print(number)
                return


if __name__ == "__main__":
    main()
