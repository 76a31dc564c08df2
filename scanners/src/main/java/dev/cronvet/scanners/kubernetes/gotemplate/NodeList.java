package dev.cronvet.scanners.kubernetes.gotemplate;

import dev.cronvet.scanners.tree.Node;
import java.util.AbstractList;
import java.util.List;

/** A YAML list, converted as it is read, since aliases can make the whole of it huge. */
final class NodeList extends AbstractList<Value> {
  private final List<Node> nodes;

  NodeList(List<Node> nodes) {
    this.nodes = nodes;
  }

  @Override
  public Value get(int index) {
    return Value.of(List.of(nodes.get(index)));
  }

  @Override
  public int size() {
    return nodes.size();
  }
}
