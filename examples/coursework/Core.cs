// A Core class for C#, over the C API of sudoku.dll.
using System;
using System.Runtime.InteropServices;

public static class Core
{
    const CallingConvention C = CallingConvention.Cdecl;
    // From sudoku.h.
    const int Level = 11, MinBlanks = 12, MaxBlanks = 13, Unique = 14, Distinct = 19, Renaming = 1;

    [DllImport("sudoku", CallingConvention = C)]
    static extern IntPtr sudoku_options_new();
    [DllImport("sudoku", CallingConvention = C)]
    static extern void sudoku_options_free(IntPtr options);
    [DllImport("sudoku", CallingConvention = C)]
    static extern int sudoku_options_set(IntPtr options, int option, long value);
    [DllImport("sudoku", CallingConvention = C)]
    static extern int sudoku_generate_grids([Out] byte[] puzzles, IntPtr count, IntPtr options, IntPtr report);
    [DllImport("sudoku", CallingConvention = C)]
    static extern int sudoku_solve_grid(byte[] puzzle, [Out] byte[] solution);
    [DllImport("sudoku", CallingConvention = C)]
    static extern IntPtr sudoku_last_error_local();

    public static int[][] Generate(int number, int mode)
    {
        return Puzzles(number, new[,] { { Level, mode } });
    }

    public static int[][] Generate(int number, int lower, int upper, bool unique)
    {
        return Puzzles(number, new[,] { { MinBlanks, lower }, { MaxBlanks, upper }, { Unique, unique ? 1 : 0 } });
    }

    // Null if there is no solution.
    public static int[] Solve(int[] puzzle)
    {
        if (puzzle.Length != 81)
            throw new ArgumentException("a puzzle has 81 cells");
        byte[] cells = Array.ConvertAll(puzzle, cell => checked((byte)cell));
        return sudoku_solve_grid(cells, cells) == 0 ? Array.ConvertAll(cells, cell => (int)cell) : null;
    }

    static int[][] Puzzles(int number, int[,] settings)
    {
        var cells = new byte[checked(number * 81)];
        IntPtr options = sudoku_options_new();
        try {
            Require(sudoku_options_set(options, Distinct, Renaming));
            for (int i = 0; i < settings.GetLength(0); i++)
                Require(sudoku_options_set(options, settings[i, 0], settings[i, 1]));
            Require(sudoku_generate_grids(cells, (IntPtr)number, options, IntPtr.Zero));
        } finally {
            sudoku_options_free(options);
        }
        var puzzles = new int[number][];
        for (int i = 0; i < number; i++)
            Array.Copy(cells, i * 81, puzzles[i] = new int[81], 0, 81);
        return puzzles;
    }

    static void Require(int status)
    {
        if (status != 0)
            throw new ArgumentException(Marshal.PtrToStringAnsi(sudoku_last_error_local()));
    }

    static void Main()
    {
        int[][] puzzles = { Generate(1, 2)[0], Generate(2, 55, 55, true)[1] };
        System.IO.File.WriteAllLines("puzzles.txt", Array.ConvertAll(puzzles, puzzle => string.Concat(puzzle)));
        System.IO.File.WriteAllLines("sudoku.txt", Array.ConvertAll(puzzles, puzzle => string.Concat(Solve(puzzle))));
    }
}
