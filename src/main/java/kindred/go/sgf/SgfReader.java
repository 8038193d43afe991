package kindred.go.sgf;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.go.syntax.SgfLexer;
import kindred.go.syntax.SgfParser;
import kindred.go.syntax.SgfParser.PartContext;
import kindred.go.syntax.SgfParser.PropertyContext;
import kindred.io.Position;
import kindred.io.Text;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CodePointBuffer;
import org.antlr.v4.runtime.CodePointCharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/** Reads the games of one SGF text. Whatever stands between games, such as mail, is passed over. */
public final class SgfReader {
  private static final Pattern GAME = Pattern.compile("\\(\\s*+(;|[A-Za-z]++\\s*+\\[)");

  /** The start of a tree that is evidently a game and no variation. */
  private static final Pattern ROOT =
      Pattern.compile("\\(\\s*+;?\\s*+(GM|FF|SZ|CA|AP|EV|GN|PB|PW|DT|GaMe|SiZe)\\s*+\\[");

  /** The gap between two games that have no such properties. */
  private static final Pattern GAP = Pattern.compile("\\)\\s*\\n(?=\\(;)");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\n|(.))", Pattern.DOTALL);

  private final Text text;
  private final CharStream characters;
  private int lastClose = -1;

  /** Set once a game has run to the end of the text, so that no later one has to. */
  private boolean unbalanced;

  private int counted;
  private int line = 1;
  private int lineStart;

  private SgfReader(Text text) {
    this.text = text;
    // Chars, not code points, so that the lexer and the patterns agree on offsets.
    CharBuffer chars = CharBuffer.wrap(text.content().toCharArray());
    characters = CodePointCharStream.fromBuffer(CodePointBuffer.withChars(chars));
  }

  /**
   * Returns the games in a file's bytes. Each bad game is reported, with its place, and skipped.
   */
  public static List<GameRecord> read(String name, byte[] bytes, Consumer<String> skipped) {
    return new SgfReader(new Text(name, Encodings.decode(bytes))).games(skipped);
  }

  private List<GameRecord> games(Consumer<String> skipped) {
    List<GameRecord> games = new ArrayList<>();
    Matcher start = GAME.matcher(text.content());
    int number = 0;
    for (int from = 0; start.find(from); ) {
      number++;
      int end = text.content().length();
      try {
        List<List<MainLine.Entry>> nodes = mainLine(start.start());
        end = lastClose + 1;
        games.add(MainLine.read(text.name(), number, nodes));
        from = end;
      } catch (Fault fault) {
        skipped.accept("%s: game %d: %s".formatted(place(fault), number, fault.getMessage()));
        from = resumption(start.start(), fault.offset(), end);
      }
    }
    if (number == 0) {
      skipped.accept(text.name() + ": no SGF game here; one begins with '(;'");
    }
    return games;
  }

  /** Reads a whole tree, and returns the nodes before its first ')': those of the main line. */
  private List<List<MainLine.Entry>> mainLine(int start) {
    characters.seek(start);
    SgfParser parser = new SgfParser(new UnbufferedTokenStream<>(new Lexer(start)));
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    List<List<MainLine.Entry>> nodes = new ArrayList<>();
    boolean onMainLine = true;
    for (PartContext part = parser.part(); part.EOF() == null; part = parser.part()) {
      onMainLine &= part.CLOSE() == null;
      if (onMainLine && part.node() != null) {
        nodes.add(part.node().property().stream().map(SgfReader::entry).toList());
      }
    }
    return nodes;
  }

  /**
   * Returns where to look for the next game, which a game that was cut short may have swallowed.
   */
  private int resumption(int start, int fault, int end) {
    if (text.content().indexOf(']', fault) < 0) {
      return end;
    }
    Matcher root = ROOT.matcher(text.content()).region(start + 1, end);
    if (root.find()) {
      return root.start();
    }
    Matcher next = GAP.matcher(text.content()).region(fault, end);
    boolean unbranched = next.find() && text.content().indexOf('(', start + 1) == next.end();
    return unbranched ? next.end() : end;
  }

  private static MainLine.Entry entry(PropertyContext property) {
    Token name = property.getStart();
    List<String> values = property.VALUE().stream().map(v -> unescape(v.getText())).toList();
    return new MainLine.Entry(shortName(name.getText()), values, name.getStartIndex());
  }

  /** Before FF[4], only the capitals of a name count: {@code AddBlack} is {@code AB}. */
  private static String shortName(String name) {
    StringBuilder capitals = new StringBuilder();
    name.chars().filter(c -> !Character.isLowerCase(c)).forEach(capitals::appendCodePoint);
    return capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals.toString();
  }

  private static String unescape(String bracketed) {
    String value = bracketed.substring(1, bracketed.length() - 1);
    return value.indexOf('\\') < 0 ? value : ESCAPE.matcher(value).replaceAll("$1");
  }

  /** Returns a fault's line and column, counting on from the last fault if it can. */
  private Position place(Fault fault) {
    if (fault.offset() < counted) {
      counted = 0;
      line = 1;
      lineStart = 0;
    }
    for (; counted < fault.offset(); counted++) {
      if (text.content().charAt(counted) == '\n') {
        line++;
        lineStart = counted + 1;
      }
    }
    return new Position(text.name(), line, counted - lineStart + 1);
  }

  /** Ends with its tree, and finds every fault while the cause can be put in plain words. */
  private final class Lexer extends SgfLexer {
    private final int start;
    private int depth;
    private @Nullable Token previous;

    Lexer(int start) {
      super(characters);
      this.start = start;
    }

    @Override
    public Token nextToken() {
      if (previous != null && depth == 0) {
        return emitEOF();
      }
      Token token = super.nextToken();
      check(token, previous == null ? token : previous);
      depth += token.getType() == OPEN ? 1 : token.getType() == CLOSE ? -1 : 0;
      lastClose = depth == 0 ? token.getStartIndex() : lastClose;
      previous = token;
      return token;
    }

    private void check(Token token, Token before) {
      int type = token.getType();
      if (type == Token.EOF || (type == OPEN && depth > 0 && unbalanced && isRoot(token))) {
        unbalanced = true;
        throw new Fault(start, "this '(' is never closed");
      }
      if (type == STRAY) {
        throw new Fault(token.getStartIndex(), describeStray(token.getText().charAt(0)));
      }
      if (before.getType() == NAME && type != VALUE) {
        throw new Fault(before.getStartIndex(), "this property has no [value]");
      }
      if (type == VALUE && before.getType() != NAME && before.getType() != VALUE) {
        throw new Fault(token.getStartIndex(), "this value belongs to no property");
      }
    }

    private boolean isRoot(Token open) {
      return ROOT.matcher(text.content())
          .region(open.getStartIndex(), text.content().length())
          .lookingAt();
    }

    private static String describeStray(char stray) {
      if (stray == '[') {
        return "this '[' is never closed";
      }
      String shown = stray > ' ' && stray <= '~' ? "'" + stray + "'" : "U+%04X".formatted(+stray);
      return "unexpected " + shown + " outside a value; inside one, ']' is written '\\]'";
    }
  }
}
