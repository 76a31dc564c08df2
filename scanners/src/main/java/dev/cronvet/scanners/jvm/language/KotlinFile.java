package dev.cronvet.scanners.jvm.language;

import static java.util.Objects.requireNonNullElse;

import dev.cronvet.scanners.jvm.code.Annotation;
import dev.cronvet.scanners.jvm.code.Call;
import dev.cronvet.scanners.jvm.code.Value;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Kotlin front end. It knows declarations by their keywords, and needs no grammar. */
final class KotlinFile {
  private static final int DEEPEST = 64;
  private static final Set<String> MODIFIERS =
      Set.of(
          "public",
          "private",
          "protected",
          "internal",
          "open",
          "final",
          "abstract",
          "override",
          "const",
          "lateinit",
          "suspend",
          "inline",
          "data",
          "sealed",
          "inner",
          "enum",
          "annotation",
          "companion",
          "operator",
          "infix",
          "tailrec");
  private static final Set<String> KEYWORDS =
      Set.of("@", "fun", "val", "var", "class", "interface", "object", "init", "typealias");

  private record Pending(Value.Name type, Place place, Map<String, Value> attributes) {}

  private final Outline outline;
  private final KotlinTokens tokens;
  private final KotlinValues values;
  private final List<Pending> pending = new ArrayList<>();

  private KotlinFile(Outline outline, KotlinTokens tokens) {
    this.outline = outline;
    this.tokens = tokens;
    this.values = new KotlinValues(tokens);
  }

  static Outline read(Source source) {
    Outline outline = new Outline(source);
    try {
      KotlinFile file = new KotlinFile(outline, new KotlinTokens(source));
      file.walk(0, file.tokens.size(), file.header(), 0);
    } catch (KotlinTokens.Malformed malformed) {
      Place place = source.place(malformed.offset, malformed.offset + 1);
      outline.fail(place, requireNonNullElse(malformed.getMessage(), ""));
    }
    return outline;
  }

  private Scope header() {
    Imports imports = new Imports();
    String packageName = "";
    for (int at = 0; at < tokens.size(); at = tokens.after(at)) {
      if (tokens.is(at, "package")) {
        packageName = tokens.joined(at + 1, tokens.afterName(at + 1));
      } else if (tokens.is(at, "import")) {
        int end = tokens.afterName(at + 1);
        if (tokens.is(end, ".")) {
          imports.addWildcard(tokens.joined(at + 1, end));
        } else {
          String as = tokens.get(tokens.is(end, "as") ? end + 1 : end - 1).word();
          imports.add(tokens.joined(at + 1, end), as);
        }
      }
    }
    return Scope.ofFile(outline.source(), packageName, imports);
  }

  private void walk(int start, int end, Scope scope, int depth) throws KotlinTokens.Malformed {
    if (depth > DEEPEST) {
      throw new KotlinTokens.Malformed(tokens.get(start - 1).place().span().start(), DEEPEST);
    }
    int at = start;
    while (at < end) {
      KotlinTokens.Token token = tokens.get(at);
      boolean member = tokens.is(at - 1, ".") || (tokens.is(at - 1, ":") && tokens.is(at - 2, ":"));
      at =
          switch (member ? "" : token.word()) {
            case "@" -> annotation(at, scope);
            case "class", "interface", "object" -> type(at, scope, depth);
            case "fun" -> tokens.is(at + 1, "interface") ? at + 1 : function(at, scope, depth);
            case "val", "var" -> variable(at + 1, scope);
            default ->
                token.isName() && !MODIFIERS.contains(token.word()) ? name(at, scope) : at + 1;
          };
    }
  }

  private int annotation(int sign, Scope scope) {
    // In `return@label` the sign follows a word.
    if (tokens.get(sign - 1).isName() && touch(sign - 1, sign)) {
      return sign + 1;
    }
    int end = addPending(sign, tokens.is(sign + 2, ":") ? sign + 3 : sign + 1, scope);
    if (pending.get(pending.size() - 1).type.simple().equals("Schedules")) {
      for (int at = sign + 2; at < end; at++) {
        if (tokens.is(at, "Scheduled")) {
          addPending(at, at, scope);
        }
      }
    }
    return end;
  }

  private int addPending(int start, int name, Scope scope) {
    int open = tokens.afterName(name);
    boolean hasArguments = tokens.is(open, "(") && !tokens.get(open).startsLine();
    int end = hasArguments ? tokens.after(open) : open;
    pending.add(
        new Pending(
            scope.name(tokens.joined(name, open), tokens.place(name, open)),
            tokens.place(start, end),
            hasArguments ? values.arguments(open, scope) : Map.of()));
    return end;
  }

  private int type(int keyword, Scope scope, int depth) throws KotlinTokens.Malformed {
    int end = endOfDeclaration(keyword);
    boolean named = tokens.get(keyword + 1).isName() && !tokens.is(keyword - 1, "companion");
    // The members of a companion are reached through the name of its class.
    Scope inner =
        named
            ? scope.type(tokens.get(keyword + 1).word(), whole(keyword, end), pendingNames())
            : scope;
    flush(inner);
    walk(keyword + (named ? 2 : 1), end, inner, depth + 1);
    return end;
  }

  private int function(int keyword, Scope scope, int depth) throws KotlinTokens.Malformed {
    int end = endOfDeclaration(keyword);
    int open = keyword;
    while (open < end && !tokens.is(open, "(")) {
      open++;
    }
    Scope inner =
        scope.method(
            tokens.get(open - 1).word(),
            whole(keyword, end),
            !tokens.is(open + 1, ")"),
            pendingNames());
    flush(inner);
    walk(open, end, inner, depth + 1);
    return end;
  }

  /** A parameter, a call or a name of no interest. */
  private int name(int start, Scope scope) {
    int end = tokens.afterName(start);
    if (tokens.is(start + 1, ":") && !tokens.is(start + 2, ":")) {
      return variable(start, scope);
    }
    pending.clear();
    if (tokens.is(end, "(") && Call.OF_INTEREST.contains(tokens.get(end - 1).word())) {
      String written = (tokens.is(start - 1, ".") ? "." : "") + tokens.joined(start, end);
      outline.add(
          new Call(
              scope.name(written, tokens.place(start, end)),
              tokens.joined(start, end - 2),
              List.copyOf(values.arguments(end, scope).values()),
              tokens.place(end - 1, tokens.after(end)),
              scope.declaration()));
    }
    return end;
  }

  private int variable(int name, Scope scope) {
    Value value = new Value.Opaque(tokens.get(name).place());
    int equals = tokens.is(name + 1, ":") ? tokens.afterName(name + 2) : name + 1;
    // In a constructor's parentheses an initialiser is only a default.
    boolean fixed = tokens.is(name - 1, "val") && tokens.is(equals, "=");
    int end = fixed ? endOfExpression(equals + 1) : equals;
    if (fixed && !tokens.is(end, ",") && !tokens.is(end, ")")) {
      value = values.of(equals + 1, end, scope);
    }
    for (Pending annotation : pending) {
      value = Outline.injectedBy(annotation.type, annotation.attributes).orElse(value);
    }
    flush(scope);
    outline.declareVariable(scope.qualify(tokens.get(name).word()), value);
    return name + 1;
  }

  private int endOfExpression(int start) {
    int at = tokens.after(start);
    while (at < tokens.size()
        && !isOneOf(at, ",;)]}")
        && (!tokens.get(at).startsLine() || isOneOf(at - 1, "+-*/") || isOneOf(at, ".?"))) {
      at = tokens.after(at);
    }
    return at;
  }

  /** After its body, or where the next declaration starts if it has none in braces. */
  private int endOfDeclaration(int keyword) {
    boolean expression = false;
    for (int at = keyword + 1; at < tokens.size(); at = tokens.after(at)) {
      String word = tokens.get(at).word();
      boolean next =
          tokens.get(at).startsLine()
              && (KEYWORDS.contains(word) || MODIFIERS.contains(word))
              && !tokens.is(at + 1, "constructor")
              && !tokens.is(at + 2, "constructor");
      if (next || isOneOf(at, ";)]}")) {
        return at;
      }
      expression |= word.equals("=");
      if (word.equals("{") && !expression) {
        return tokens.after(at);
      }
    }
    return tokens.size();
  }

  private boolean isOneOf(int index, String signs) {
    String word = tokens.get(index).word();
    return word.length() == 1 && signs.contains(word);
  }

  private boolean touch(int first, int second) {
    return tokens.get(first).place().span().end() == tokens.get(second).place().span().start();
  }

  private Place whole(int keyword, int end) {
    Place rest = tokens.place(keyword, end);
    return pending.isEmpty()
        ? rest
        : new Place(rest.source(), pending.get(0).place.span().through(rest.span()));
  }

  private List<String> pendingNames() {
    return pending.stream().map(annotation -> annotation.type.simple()).toList();
  }

  private void flush(Scope on) {
    for (Pending one : pending) {
      outline.add(new Annotation(one.type, one.place, one.attributes, on.declaration()));
    }
    pending.clear();
  }
}
