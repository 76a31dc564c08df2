package dev.cronvet.syntax.data;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.syntax.lexer.Language;
import dev.cronvet.syntax.lexer.Tokens;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads HCL into the tree that the same file has in HCL's JSON syntax. A block's type and labels
 * are keys, one inside the other, and blocks that share all of them are a list. Of Bicep, it reads
 * each declaration's value, under its keyword and then its name.
 */
public final class Hcl {
  /** The tag of a value that is an expression. Its text is the expression as written. */
  public static final String COMPUTED = "!computed";

  private final Tokens tokens;
  private final Limits limits = new Limits();

  private Hcl(Tokens tokens) {
    this.tokens = tokens;
  }

  /** After a failure, the tree holds the top-level blocks and attributes that precede it. */
  static Tree read(Source source) {
    Optional<ParseFailure> failure =
        source.hasBareReturns()
            ? Optional.of(BareReturns.failure(source, "HCL"))
            : Limits.oversized(source);
    Node.Mapping root =
        new Node.Mapping(source.place(0, source.text().length()), new LinkedHashMap<>());
    if (failure.isEmpty()) {
      try {
        new Hcl(Tokens.of(source)).file(root);
      } catch (Refusal refusal) {
        failure = Optional.of(refusal.failure());
      }
    }
    Tree tree = new Tree(List.of(root), failure);
    // Levant, Ansible and Terraform itself render Nomad's jobs.
    return failure.isPresent() && hasTag(source.line(failure.get().place().line()).text())
        ? tree.asTemplate()
        : tree;
  }

  private static boolean hasTag(String line) {
    return Stream.of("[[", "{{", "{%", "%{", "<%").anyMatch(line::contains)
        || line.strip().startsWith("${");
  }

  private void file(Node.Mapping root) {
    Tokens.Fault fault = tokens.fault().orElse(null);
    int limit = fault == null ? Integer.MAX_VALUE : fault.place().span().start();
    for (int at = 0, end; at < tokens.size(); at = end) {
      end = endOfItem(at, tokens.size());
      if (tokens.place(at, end).span().end() > limit || isUnclosed(end - 1)) {
        refuseBlock(at, end);
        break;
      }
      if (tokens.language() == Language.BICEP) {
        declaration(root, at, end);
      } else {
        statement(root, at, end, 0);
      }
    }
    if (fault != null) {
      throw new Refusal(fault.place(), fault.cause());
    }
  }

  private boolean isUnclosed(int last) {
    return tokens.isOneOf(last, "([{");
  }

  /** A lost brace or quote shows far from where it was lost, so the whole block is blamed. */
  private void refuseBlock(int from, int to) {
    for (int at = from; at < to; at = tokens.after(at)) {
      if (tokens.is(at, "{")) {
        throw new Refusal(tokens.place(at), "this block, or a string in it, is never closed");
      }
    }
  }

  /** Steps over a resource's condition or loop, to its body. */
  private void declaration(Node.Mapping root, int from, int to) {
    int start = tokens.find("=", from, to) + 1;
    if (start < to && tokens.isName(from) && tokens.isName(from + 1)) {
      int end = to;
      if (tokens.is(from, "resource")) {
        start = tokens.find("{", tokens.is(start, "[") ? start + 1 : start, to);
        end = Math.min(to, tokens.after(start));
      }
      if (start < end) {
        put(child(root, from, root.place()), from + 1, value(start, end, 1));
      }
    }
  }

  private Node.Mapping child(Node.Mapping parent, int label, Place place) {
    return parent.get(key(label).value()) instanceof Node.Mapping known
        ? known
        : put(parent, label, new Node.Mapping(place, new LinkedHashMap<>()));
  }

  /** HCL 1, which older Nomad jobs are in, allows a quoted key and a comma after a value. */
  private void statement(Node.Mapping body, int from, int to, int depth) {
    if ((tokens.isName(from) || isText(from)) && tokens.is(from + 1, "=") && from + 2 < to) {
      put(body, from, value(from + 2, to, depth + 1));
      return;
    }
    int open = from;
    while (open < to && (tokens.isName(open) || isText(open))) {
      open++;
    }
    if (open == from || !tokens.is(open, "{") || tokens.after(open) != to) {
      throw new Refusal(tokens.place(from), "this is neither an attribute nor a block");
    }
    Limits.checkDepth(depth + open - from, tokens.place(open));
    Node.Mapping block = new Node.Mapping(tokens.place(open, to), new LinkedHashMap<>());
    for (int at = open + 1, end; at < to - 1; at = tokens.is(end, ",") ? end + 1 : end) {
      end = endOfItem(at, to - 1);
      statement(block, at, end, depth + open - from);
    }
    Node.Mapping parent = body;
    for (int label = from; label < open - 1; label++) {
      parent = child(parent, label, block.place());
    }
    Node earlier = parent.get(key(open - 1).value());
    if (earlier instanceof Node.Sequence blocks) {
      blocks.items().add(block);
    } else if (earlier instanceof Node.Mapping) {
      put(
          parent,
          open - 1,
          new Node.Sequence(earlier.place(), new ArrayList<>(List.of(earlier, block))));
    } else {
      put(parent, open - 1, block);
    }
  }

  private Node value(int from, int to, int depth) {
    Place place = tokens.place(from, to);
    Limits.checkDepth(depth, place);
    limits.count(place);
    boolean whole = tokens.after(from) == to;
    if (whole && isText(from)) {
      return new Node.Scalar(place, key(from).value(), Node.Style.QUOTED, "");
    }
    if (whole && tokens.isOneOf(from, "[{") && !tokens.is(from + 1, "for")) {
      return tokens.is(from, "[") ? tuple(from, place, depth) : object(from, place, depth);
    }
    boolean isNull = whole && tokens.is(from, "null");
    boolean literal =
        whole
            && (isNull
                || tokens.is(from, "true")
                || tokens.is(from, "false")
                || tokens.kind(from) == Tokens.Kind.NUMBER);
    return new Node.Scalar(
        place, place.text(), isNull ? Node.Style.NULL : Node.Style.BARE, literal ? "" : COMPUTED);
  }

  private Node tuple(int open, Place place, int depth) {
    List<Node> items = new ArrayList<>();
    int close = tokens.after(open) - 1;
    for (int at = open + 1, end; at < close; at = tokens.is(end, ",") ? end + 1 : end) {
      end =
          tokens.language() == Language.BICEP ? endOfItem(at, close) : tokens.find(",", at, close);
      items.add(value(at, end, depth + 1));
    }
    return new Node.Sequence(place, items);
  }

  /** One with a computed key is an expression. */
  private Node object(int open, Place place, int depth) {
    Node.Mapping object = new Node.Mapping(place, new LinkedHashMap<>());
    int close = tokens.after(open) - 1;
    for (int at = open + 1, end; at < close; at = tokens.is(end, ",") ? end + 1 : end) {
      end = endOfItem(at, close);
      if ((tokens.isName(at) || isText(at)) && tokens.isOneOf(at + 1, "=:") && at + 2 < end) {
        put(object, at, value(at + 2, end, depth + 1));
      } else if (tokens.language() == Language.HCL) {
        return new Node.Scalar(place, place.text(), Node.Style.BARE, COMPUTED);
      }
    }
    return object;
  }

  private int endOfItem(int from, int limit) {
    return endOfItem(tokens, from, limit);
  }

  /** A conditional may go on in the next line. */
  static int endOfItem(Tokens tokens, int from, int limit) {
    int at = tokens.after(from);
    while (at < limit
        && (!tokens.startsLine(at) || tokens.isOneOf(at, "?:"))
        && !tokens.is(at, ",")) {
      at = tokens.after(at);
    }
    return at;
  }

  /** Whether it is a quoted string with no hole. */
  private boolean isText(int index) {
    return tokens.kind(index) == Tokens.Kind.STRING
        && tokens.after(index) == index + 1
        && tokens.source().text().charAt(tokens.start(index)) != '<';
  }

  private Literal key(int index) {
    return tokens.isName(index) ? Literal.at(tokens.place(index)) : tokens.texts(index).get(0);
  }

  private <T extends Node> T put(Node.Mapping map, int keyIndex, T value) {
    Literal key = key(keyIndex);
    limits.count(key.place());
    map.byKey().put(key.value(), new Node.Entry(key, value));
    return value;
  }
}
