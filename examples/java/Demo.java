// java -cp /usr/share/java/jna.jar Demo.java

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Map;

/** Calls libsudoku through JNA. */
public final class Demo {
  private interface Sudoku extends Library {
    int UTF8_PATHS = 6;

    String sudoku_last_error();

    Pointer sudoku_options_new();

    int sudoku_options_set(Pointer options, int option, long value);

    void sudoku_options_free(Pointer options);

    int sudoku_create_file(long count, String path, Pointer options, Pointer report);

    int sudoku_generate_file(long count, String path, Pointer options, Pointer report);

    int sudoku_solve_file(String inPath, String outPath, Pointer options, Pointer report);
  }

  private static final Sudoku LIB =
      Native.load("sudoku", Sudoku.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

  private Demo() {}

  private static void check(int status) {
    if (status != 0) {
      throw new IllegalStateException(LIB.sudoku_last_error());
    }
  }

  /** Creates, solves, and shows an error's message. */
  public static void main(String[] args) {
    Pointer options = LIB.sudoku_options_new();
    try {
      check(LIB.sudoku_options_set(options, Sudoku.UTF8_PATHS, 1));
      check(LIB.sudoku_create_file(3, "grids.txt", options, null));
      check(LIB.sudoku_generate_file(3, "puzzles.txt", options, null));
      check(LIB.sudoku_solve_file("puzzles.txt", "solutions.txt", options, null));
      check(LIB.sudoku_solve_file("missing.txt", "solutions.txt", options, null));
    } catch (IllegalStateException error) {
      System.out.println(error.getMessage());
    } finally {
      LIB.sudoku_options_free(options);
    }
  }
}
