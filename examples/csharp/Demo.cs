// Calls libsudoku through P/Invoke. Put sudoku.dll, of your program's width, beside the program.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

public sealed class SudokuException : Exception
{
    public SudokuException(int status, string message) : base(message) { Status = status; }

    public int Status { get; }
}

public static class Sudoku
{
    public enum Difficulty { Easy = 1, Medium, Hard, Expert, Extreme }

    // From sudoku.h.
    const int Utf8Paths = 6, DifficultyOption = 24, WholeText = 3;
    const string Library = "sudoku";
    const CallingConvention C = CallingConvention.Cdecl;

    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr sudoku_last_error();
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr sudoku_options_new();
    [DllImport(Library, CallingConvention = C)]
    static extern void sudoku_options_free(IntPtr options);
    [DllImport(Library, CallingConvention = C)]
    static extern int sudoku_options_set(IntPtr options, int option, long value);
    [DllImport(Library, CallingConvention = C)]
    static extern int sudoku_create_file(long count, byte[] path, IntPtr options, IntPtr report);
    [DllImport(Library, CallingConvention = C)]
    static extern int sudoku_solve_file(byte[] inPath, byte[] outPath, IntPtr options, IntPtr report);
    [DllImport(Library, CallingConvention = C)]
    static extern int sudoku_generate_grids([Out] byte[] puzzles, UIntPtr count, IntPtr options, IntPtr report);
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr sudoku_step_new();
    [DllImport(Library, CallingConvention = C)]
    static extern void sudoku_step_free(IntPtr step);
    [DllImport(Library, CallingConvention = C)]
    static extern int sudoku_next_step(byte[] puzzle, byte[] grid, ushort[] candidates, IntPtr step, IntPtr options);
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr sudoku_step_text(IntPtr step, int text);

    public static void Create(int count, string path)
    {
        With(Utf8Paths, 1, options => sudoku_create_file(count, Utf8(path), options, IntPtr.Zero));
    }

    public static void Solve(string inPath, string outPath)
    {
        With(Utf8Paths, 1, options => sudoku_solve_file(Utf8(inPath), Utf8(outPath), options, IntPtr.Zero));
    }

    // 81 cells, row by row, 0 for a blank.
    public static byte[] Generate(Difficulty difficulty)
    {
        var puzzle = new byte[81];
        With(DifficultyOption, (long)difficulty,
            options => sudoku_generate_grids(puzzle, (UIntPtr)1, options, IntPtr.Zero));
        return puzzle;
    }

    // The next step, or the mistake, for a player who has got as far as `grid`.
    public static string Hint(byte[] puzzle, byte[] grid)
    {
        if (puzzle.Length != 81 || grid.Length != 81)
            throw new ArgumentException("a grid has 81 cells");
        IntPtr step = sudoku_step_new();
        try {
            Require(sudoku_next_step(puzzle, grid, null, step, IntPtr.Zero));
            return Text(sudoku_step_text(step, WholeText));
        } finally {
            sudoku_step_free(step);
        }
    }

    static void With(int option, long value, Func<IntPtr, int> call)
    {
        IntPtr options = sudoku_options_new();
        try {
            Require(sudoku_options_set(options, option, value));
            Require(call(options));
        } finally {
            sudoku_options_free(options);
        }
    }

    static void Require(int status)
    {
        if (status != 0)
            throw new SudokuException(status, Text(sudoku_last_error()));
    }

    static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    // The library owns its text. To return it as a string would have the runtime free it.
    static string Text(IntPtr text)
    {
        var bytes = Enumerable.Range(0, int.MaxValue).Select(at => Marshal.ReadByte(text, at));
        return Encoding.UTF8.GetString(bytes.TakeWhile(one => one != 0).ToArray());
    }
}

public static class Demo
{
    public static void Main()
    {
        Sudoku.Create(3, "grids.txt");
        var puzzles = Enumerable.Range(0, 3).Select(_ => Sudoku.Generate(Sudoku.Difficulty.Hard)).ToList();
        Console.WriteLine(Sudoku.Hint(puzzles[0], puzzles[0]));
        File.WriteAllLines("puzzles.txt", puzzles.Select(puzzle => string.Concat(puzzle)));
        Sudoku.Solve("puzzles.txt", "solutions.txt");
        try {
            Sudoku.Solve("missing.txt", "solutions.txt");
        } catch (SudokuException error) {
            Console.WriteLine(error.Message);
        }
    }
}
