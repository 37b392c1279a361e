"""python demo.py"""

import libsudoku
import numpy as np


def main() -> None:
    libsudoku.create(3, "grids.txt")
    libsudoku.generate(3, "puzzles.txt")
    libsudoku.solve("puzzles.txt", "solutions.txt")

    grids = np.loadtxt("puzzles.txt", dtype=np.uint8).reshape(-1, 9, 9)
    libsudoku.solve_batch(grids)
    np.savetxt("batch.txt", grids.reshape(-1, 81), fmt="%d", delimiter="")

    try:
        libsudoku.solve("missing.txt", "solutions.txt")
    except libsudoku.SudokuError as error:
        print(error)


if __name__ == "__main__":
    main()
