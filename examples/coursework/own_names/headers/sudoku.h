#ifndef SUDOKU_H
#define SUDOKU_H

class Sudoku {
public:
    int size() const { return 9; }
};

#endif
