package dev.cronvet.scanners.jvm.language;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Problem;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.nodeTypes.NodeWithExtends;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.stmt.UnparsableStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.cronvet.scanners.jvm.code.Annotation;
import dev.cronvet.scanners.jvm.code.Call;
import dev.cronvet.scanners.jvm.code.Code;
import dev.cronvet.scanners.jvm.code.Value;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Java front end. */
final class JavaFile {
  private final Outline outline;
  private final JavaValues values;

  private JavaFile(Source source) {
    outline = new Outline(source);
    values = new JavaValues(source);
  }

  static Outline read(Source source) {
    JavaFile file = new JavaFile(source);
    try {
      file.parse(source);
    } catch (StackOverflowError tooDeep) {
      file.outline.fail(
          source.line(1), "its code is nested deeper than the limit of the parser's stack");
    }
    return file.outline;
  }

  private void parse(Source source) {
    ParserConfiguration configuration = new ParserConfiguration();
    configuration.setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE);
    // The processors validate and attribute comments, which costs time and finds no schedule.
    configuration.getProcessors().clear();
    ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(source.text());
    if (!result.isSuccessful()) {
      result =
          new JavaParser(configuration)
              .parse(LocalEnums.blanked(source.text(), result.getProblems(), values));
    }
    CompilationUnit unit = result.getResult().orElse(null);
    if (unit == null || unit.getParsed() == Node.Parsedness.UNPARSABLE) {
      outline.fail(placeOf(result.getProblem(0), source), "it is not valid Java");
      return;
    }
    Imports imports = new Imports();
    for (ImportDeclaration one : unit.getImports()) {
      if (one.isAsterisk()) {
        imports.addWildcard(one.getNameAsString());
      } else {
        imports.add(one.getNameAsString(), one.getName().getIdentifier());
      }
    }
    String packageName = unit.getPackageDeclaration().map(p -> p.getNameAsString()).orElse("");
    walk(unit, Scope.ofFile(source, packageName, imports));
    outline.sortCalls();
  }

  /** A fault inside a token has no location, only a message that gives the line. */
  private Place placeOf(Problem problem, Source source) {
    Matcher line = Pattern.compile("at line (\\d+)").matcher(problem.getMessage());
    int number = line.find() ? Integer.parseInt(line.group(1)) : 1;
    return problem
        .getLocation()
        .flatMap(TokenRange::toRange)
        .map(values::placeOf)
        .orElse(source.line(Math.max(1, Math.min(number, source.lineCount()))));
  }

  private record Visit(Node node, Scope scope) {}

  /** Without recursion, since a long chain of calls or of {@code +} is a deep tree. */
  private void walk(CompilationUnit unit, Scope file) {
    Deque<Visit> pending = new ArrayDeque<>(List.of(new Visit(unit, file)));
    List<Visit> assigned = new ArrayList<>();
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      Scope inner = enter(visit.node, visit.scope);
      if (visit.node instanceof AssignExpr assignment) {
        assigned.add(new Visit(assignment.getTarget(), inner));
      } else if (visit.node instanceof UnaryExpr step
          && step.getOperator().name().endsWith("MENT")) {
        assigned.add(new Visit(step.getExpression(), inner));
      }
      List<Node> children = visit.node.getChildNodes();
      for (int i = children.size() - 1; i >= 0; i--) {
        pending.push(new Visit(children.get(i), inner));
      }
    }
    for (Visit target : assigned) {
      if (target.node instanceof NameExpr local) {
        outline
            .variables()
            .computeIfPresent(
                target.scope.qualify(local.getNameAsString()),
                (name, first) -> new Value.Opaque(first.place()));
      }
    }
  }

  /** Records what a node says, and gives the scope of its children. */
  private Scope enter(Node node, Scope scope) {
    if (node instanceof TypeDeclaration<?> type) {
      boolean compact = type instanceof ClassOrInterfaceDeclaration one && one.isCompact();
      String name = compact ? scope.title() : type.getNameAsString();
      Scope inner = scope.type(name, values.placeOf(type), annotationNames(type));
      outline.declareType(inner.qualified(), supertypes(type, scope));
      return inner;
    }
    if (node instanceof CallableDeclaration<?> method) {
      return scope.method(
          method.getNameAsString(),
          values.placeOf(method),
          method.getParameters().isNonEmpty(),
          annotationNames(method));
    }
    if (node instanceof AnnotationExpr annotation) {
      outline.add(
          new Annotation(
              values.typeOf(annotation, scope),
              values.placeOf(annotation),
              values.attributesOf(annotation, scope),
              scope.declaration()));
    } else if (node instanceof VariableDeclarator variable) {
      outline.declareVariable(scope.qualify(variable.getNameAsString()), valueOf(variable, scope));
    } else if (node instanceof Parameter parameter) {
      outline.declareVariable(
          scope.qualify(parameter.getNameAsString()),
          injected(parameter, scope).orElse(new Value.Opaque(values.placeOf(parameter.getName()))));
    } else if (node instanceof MethodCallExpr call
        && Call.OF_INTEREST.contains(call.getNameAsString())) {
      String receiver = call.getScope().flatMap(JavaValues::dotted).orElse("");
      String written = (call.getScope().isPresent() ? receiver + "." : "") + call.getNameAsString();
      addCall(written, receiver, call.getName(), call, call.getArguments(), scope);
    } else if (node instanceof ObjectCreationExpr creation
        && Call.OF_INTEREST.contains(creation.getType().getNameAsString())) {
      ClassOrInterfaceType type = creation.getType();
      addCall(type.getNameWithScope(), "", type, creation, creation.getArguments(), scope);
    } else if (node instanceof UnparsableStmt || node.getParsed() == Node.Parsedness.UNPARSABLE) {
      noteSkipped(values.placeOf(node));
    }
    return scope;
  }

  /** The parser steps over a statement that it cannot read, which matters only if it schedules. */
  private void noteSkipped(Place statement) {
    String text = statement.text();
    if (Code.mayAskForSchedule().matcher(text).find()) {
      outline.fail(statement, "a statement with a schedule is not valid Java");
    }
  }

  private void addCall(
      String written,
      String receiver,
      Node name,
      Node call,
      List<Expression> arguments,
      Scope scope) {
    Place first = values.placeOf(name);
    outline.add(
        new Call(
            scope.name(written, first),
            receiver,
            values.of(arguments, scope),
            new Place(first.source(), first.span().through(values.placeOf(call).span())),
            scope.declaration()));
  }

  private Value valueOf(VariableDeclarator variable, Scope scope) {
    Optional<Expression> initializer = variable.getInitializer();
    if (variable.getParentNode().orElseThrow() instanceof FieldDeclaration field) {
      Optional<Value> injected = injected(field, scope);
      if (injected.isPresent()) {
        return injected.get();
      }
      boolean inInterface =
          field.getParentNode().orElseThrow() instanceof ClassOrInterfaceDeclaration type
              && type.isInterface();
      initializer = field.isFinal() || inInterface ? initializer : Optional.empty();
    }
    return initializer.isPresent()
        ? values.of(initializer.get(), scope)
        : new Value.Opaque(values.placeOf(variable));
  }

  private Optional<Value> injected(NodeWithAnnotations<?> variable, Scope scope) {
    return variable
        .getAnnotationByName("Value")
        .flatMap(a -> Outline.injectedBy(values.typeOf(a, scope), values.attributesOf(a, scope)));
  }

  private List<Value.Name> supertypes(TypeDeclaration<?> type, Scope scope) {
    List<ClassOrInterfaceType> written = new ArrayList<>();
    if (type instanceof NodeWithExtends<?> subclass) {
      written.addAll(subclass.getExtendedTypes());
    }
    if (type instanceof NodeWithImplements<?> implementer) {
      written.addAll(implementer.getImplementedTypes());
    }
    List<Value.Name> names = new ArrayList<>();
    for (ClassOrInterfaceType one : written) {
      names.add(scope.name(one.getNameWithScope(), values.placeOf(one)));
    }
    return names;
  }

  private static List<String> annotationNames(NodeWithAnnotations<?> declaration) {
    List<String> names = new ArrayList<>();
    for (AnnotationExpr annotation : declaration.getAnnotations()) {
      names.add(annotation.getName().getIdentifier());
    }
    return names;
  }
}
